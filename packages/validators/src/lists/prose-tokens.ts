import { hasChinese } from '../identity/clean-name';
import { hasLongNumber, hasResidentId } from './cells';
import type { FindOccupation } from './find-occupation';
import { meaningOf } from './headers';
import { kindOf, nameLikeness } from './kinds';
import type { Column } from './types';

export interface Token {
  column: Column;
  text: string;
  /** A label such as 姓名： said what it is. */
  labelled: boolean;
}

export const NUMBERING = /^(?:[(（]?\d{1,4}\s*[、.．)）:：]\s*(?=\D)|[①-⑳•*-]\s*|\d{1,4}\s+(?=\D))/;

const LONGEST_NAME = 100;

const GLUED_LABEL =
  /的?(姓名(?=\p{L})|(?:(?:身份证|护照|证件)(?:号码?)?|(?:手机|电话)(?:号码?)?|性别|出生日期|生日)(?=[是为]?[\dA-Za-z+男女]))[是为]?/gu;
const ENGLISH_LABEL = /\bID(?: card| no\.?| number)?(?= ?[:：]| \d)|\bpassport (?:no\.?|number)/gi;
const REQUEST =
  /^(?:麻烦|请|帮忙|帮我|给|再|另|还有|新增|增加|添加|加保|加一下|加上|加|投保)+(?=\p{Script=Han}{2,4}$)/u;

/** Values that may have spaces inside, or none around them. */
const VALUE = new RegExp(
  `(${[
    String.raw`[\w.+-]{1,64}@[\w.-]+`,
    String.raw`\d{6}[ -]?\d{8}[ -]?\d{3}[\dX](?!\d)`,
    String.raw`\d{6} \d{4} \d{4} \d{3}[\dX]`,
    String.raw`\d\.\d+E\+\d\d`,
    String.raw`\d{14,}X?`,
    String.raw`(?:\+86[ -]?)?1\d\d[ -]?\d{4}[ -]?\d{4}(?!\d)`,
    String.raw`\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}[日号]?(?: \d\d:\d\d:\d\d)?`,
    String.raw`\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d{4}`,
    String.raw`[A-Z]{0,3}\d[A-Z\d]*`,
  ].join('|')})`,
  'i',
);

/** Words of a Latin name stay together, and so do the characters of 林 晓棠. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  // A dash parts two phrases, unless it is between letters, as in Anne-Marie.
  const parted = text.replace(/[a-z][-—](?=[a-z])|[-—]/gi, (dash) => (dash[1] ? dash : ','));
  for (const phrase of parted.split(/[,，、;；|/()（）。+!！]/)) {
    let isOpen = false;
    // 何雨桐女 is a name and a gender, but 何胜男 is a name.
    for (const word of phrase
      .trim()
      .replace(/(\p{Script=Han}{3})([男女])$/u, '$1 $2')
      .split(' ')) {
      const last = words.at(-1) ?? '';
      const isName = kindOf(word) === 'name';
      const continues = hasChinese(word) ? /(?:^| )\p{Script=Han}$/u.test(last) : !hasChinese(last);
      if (isOpen && isName && continues && last.length < LONGEST_NAME)
        words[words.length - 1] = `${last} ${word}`;
      else if (word) words.push(word.replace(REQUEST, ''));
      isOpen = isName;
    }
  }
  return words;
}

function markLabels(line: string): string {
  return line
    .replace(NUMBERING, '')
    .replace(/姓 名|性 别/g, (label) => label.replace(' ', ''))
    .replace(GLUED_LABEL, ' $1:')
    .replace(ENGLISH_LABEL, (label) => ` ${label.replace(/[ .]/g, '')}:`)
    .replace(/\s*[:：]+(?!\d\d(?:$|[: ]))/g, ': ');
}

/** The values on a line, each with what it is: by the label before it, or else by its form. */
export function tokensOf(line: string, findOccupation: FindOccupation): Token[] {
  const words = markLabels(line)
    .split(VALUE)
    .flatMap((part, at) => (at % 2 ? part : wordsOf(part)));
  const tokens: Token[] = [];
  const add = (column: Column | undefined, text: string, labelled = false) =>
    column && tokens.push({ column, text, labelled });
  let label: Column | 'other' | undefined;
  for (const word of words) {
    const isLabel = word.endsWith(':');
    const kind = findOccupation(word) ? 'occupationCode' : kindOf(word);
    const heading = isLabel || kind === 'name' ? meaningOf(word) : undefined;
    if (heading) {
      label = heading.column;
      if (heading.impliedIdType) add('idType', heading.impliedIdType);
    } else if (isLabel) {
      // 林晓棠：3101… is a person, and 部门：研发 is not.
      if (nameLikeness(word.slice(0, -1)) > 0) add('name', word.slice(0, -1));
      else label = nameLikeness(word.slice(0, -1)) < 0 && tokens.length === 0 ? undefined : 'other';
    } else {
      const followsType = tokens.at(-1)?.column === 'idType' && /\d.{4}|.{4}\d/.test(word) && !kind;
      // Whatever its label, a resident ID is never passed over.
      if (hasResidentId(word) || followsType || (!label && hasLongNumber(word)))
        add('idNumber', word, Boolean(label));
      else if (label !== 'other')
        add(
          label ?? kind ?? (/^\d{9,}X?$/i.test(word) ? 'idNumber' : undefined),
          word,
          Boolean(label),
        );
      label = undefined;
    }
  }
  return tokens;
}
