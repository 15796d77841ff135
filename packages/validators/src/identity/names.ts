import { error, warning, type Problem } from '../problem';
import { cleanText, HAN } from '../text/clean';
import { RADICAL, repairRadicals } from '../text/radicals';
import { cleanName, cleanPinyin, EVERYDAY_NAME, hasChinese } from './clean-name';

const LATIN = '\\p{Script=Latin}\\u0300-\\u036f';

const only = (characters: string) => new RegExp(`^[${HAN}${LATIN}${characters}]*$`, 'u');

const PERSON_NAME = /* @__PURE__ */ only(" ()（）·.、,，/'\\-");
const COMPANY_NAME = /* @__PURE__ */ only(" ()（）《》·.、,，/'\\-\\d");
const PLAIN_NAME = /* @__PURE__ */ only(" ·.'\\-\\d");
const GENERAL_NAME = /* @__PURE__ */ only(" ()（）·、'\\-–—－\\d");
const HAS_LATIN = /\p{Script=Latin}/u;
const PRIVATE_USE = /\p{Co}/u;
const PASSPORT_NAME = /^[A-Z][A-Z ,/'.-]*$/;
const MAX_NAME_LENGTH = 60;
const MAX_COMPANY_NAME_LENGTH = 150;

function checkCharacters(
  name: string,
  allowed: RegExp,
  code: Problem['code'],
  max = MAX_NAME_LENGTH,
) {
  if (RADICAL.test(name)) return error('text.radicals', { repaired: repairRadicals(name) });
  if (!allowed.test(name)) return error(code);
  if (name.length > max) return error('text.tooLong', { max });
  if (PRIVATE_USE.test(name)) return warning('name.privateUse');
}

/** The name of a person, insured or holder. */
export function checkInsuredName(text: string): Problem | undefined {
  if (EVERYDAY_NAME.test(text)) return undefined;
  const name = cleanName(text);
  if (!name) return error('name.required');
  if (/\d/.test(name)) return error('name.digits');
  const hasLetters = hasChinese(name) || HAS_LATIN.test(name) || RADICAL.test(name);
  return hasLetters
    ? checkCharacters(name, PERSON_NAME, 'name.characters')
    : error('name.characters');
}

/** The name of a company, which unlike a person's may have digits. */
export function checkCompanyName(text: string): Problem | undefined {
  const name = cleanName(text);
  if (!name) return error('companyName.required');
  return checkCharacters(name, COMPANY_NAME, 'companyName.characters', MAX_COMPANY_NAME_LENGTH);
}

/** Letters, Chinese, digits, dots and spaces. Empty passes. */
export function checkPlainName(text: string): Problem | undefined {
  return checkCharacters(cleanName(text), PLAIN_NAME, 'plainName.characters');
}

/** The name of a thing or a unit: also brackets, dashes and the enumeration comma. Empty passes. */
export function checkGeneralName(text: string): Problem | undefined {
  return checkCharacters(
    cleanName(text),
    GENERAL_NAME,
    'generalName.characters',
    MAX_COMPANY_NAME_LENGTH,
  );
}

/** Travel policies take a name wholly in Chinese or wholly in Latin letters. */
export function checkNameScript(text: string): Problem | undefined {
  if (hasChinese(text) && HAS_LATIN.test(text)) return error('name.mixed');
}

/** For a form with a field for each language, of which one is needed. */
export function checkEitherName(chinese: string, english: string): Problem | undefined {
  if (!cleanText(chinese) && !cleanText(english)) return error('name.eitherRequired');
}

/** A name as the Latin line of a passport has it. */
export function checkPinyin(text: string): Problem | undefined {
  const pinyin = cleanPinyin(text);
  if (!pinyin) return error('pinyin.required');
  if (pinyin.includes('Ü')) return error('pinyin.umlaut');
  if (!PASSPORT_NAME.test(pinyin)) return error('pinyin.characters');
  if (pinyin.length > MAX_NAME_LENGTH) return error('text.tooLong', { max: MAX_NAME_LENGTH });
}
