import { checkCompanyName, checkCreditCode } from '@baodan/validators';
import { DIGITS, readCheckedCode, times } from '../text/codes';
import {
  lineOf,
  losesStroke,
  matchesIn,
  skipsGlyph,
  stepTo,
  type Glyph,
  type Line,
} from '../text/line';
import { doubted, doubtedUnless, mostConfident, readingOf, type Reading } from '../text/reading';
import type { LicenceForm } from './licence-form';
import { personName } from './person-name';
import { withStockWords } from './stock-words';
import { asPersonName } from './usual-characters';

const CREDIT_SIGNS = `${DIGITS}ABCDEFGHJKLMNPQRTUWXY`;
const CREDIT_CODE = [...times(2, CREDIT_SIGNS), ...times(6, DIGITS), ...times(10, CREDIT_SIGNS)];
const LONG_CODE = /(?<![\dA-Z])(?!J[YV])[\dA-Z]{15,20}(?![\dA-Z])/gi;
const SPECK = /[.,'·-]/;
const NAME_ENDING = /(?:公司|[店厂部社所馆行场院坊吧铺楼厅摊室]|中心|超市|食堂|学校|园|企业|）)$/;

/** An ordinal that has lost its 一, which is too thin to be seen at the end of a line. */
const BARE_ORDINAL = /第(?![一二三四五六七八九十\d])/;

/** In line heights: more than one character takes, and less than two. */
const ONE_PLACE = 1.1;

export const readCreditCode = (glyphs: Glyph[]) =>
  readCheckedCode(glyphs, CREDIT_CODE, (code) => !checkCreditCode(code));

/** Whatever might be the holder's code. It may stand below its label, so the whole page is searched. */
export function longCodes(form: LicenceForm, page: Line[]): Glyph[][] {
  return [...form.linesOf('code'), ...page]
    .map(({ glyphs }) => lineOf(glyphs.filter(({ text }) => !SPECK.test(text))))
    .flatMap((line) => matchesIn(line, LONG_CODE));
}

/** A value that may wrap, with the full-width brackets that registries use. */
export function wrappedText(lines: Line[]): Reading {
  const seen = lines.flatMap(({ glyphs }) => glyphs);
  // The end of the label may have been misread, and taken for a part of the value.
  const start = seen.slice(0, 3).findLastIndex(({ text }) => text === ':') + 1;
  const { value, confidence } = readingOf(withStockWords(seen.slice(start)));
  const margin = Math.min(...lines.map(({ left }) => left));
  const isWhole = lines.every(
    ({ glyphs, left, size }) => !skipsGlyph(glyphs) && left - margin < 0.6 * size,
  );
  const text = { value: value.replaceAll('(', '（').replaceAll(')', '）'), confidence };
  return doubtedUnless(
    isWhole && !losesStroke(seen.slice(start)) && !BARE_ORDINAL.test(value),
    text,
  );
}

export function headName(lines: Line[]): Reading {
  const glyphs = asPersonName(lines.flatMap((line) => line.glyphs));
  const name = personName([lineOf(glyphs)]);
  // Unlike an ID card, a licence leaves no space in a name of two characters.
  const hasGap = name.value.length === 2 && stepTo(glyphs, 1) > ONE_PLACE;
  return doubtedUnless(!hasGap && !losesStroke(glyphs), name);
}

export function holderName(lines: Line[], page: Line[]): Reading {
  if (lines.length === 0) {
    const unlabelled = page.filter(({ text }) =>
      /^[^:]{4,}(?<!责任|股份)有限(?:责任)?公司$/.test(text),
    );
    return doubted(mostConfident(unlabelled.map((line) => wrappedText([line]))));
  }
  const name = wrappedText(lines);
  const isWhole = NAME_ENDING.test(name.value);
  return doubtedUnless(isWhole && !checkCompanyName(name.value), name);
}
