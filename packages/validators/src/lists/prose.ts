import { ID_TYPES } from '../identity/id-types';
import { hasChinese } from '../identity/names';
import { optionValue } from '../options/option';
import { filledTexts, hasLongNumber, isTotal, type Line } from './cells';
import { meaningOf } from './headers';
import { kindOf, nameLikeness } from './kinds';
import type { Column, Entries, Entry, ListOptions } from './types';

type Token = [column: Column, text: string];

const NUMBERING = /^(?:[(（]?\d{1,4}\s*[、.．)）:：]\s*(?=\D)|[①-⑳•*-]\s*|\d{1,4}\s+(?=\D))/;
const GLUED_LABEL =
  /姓名(?=\p{L})|(?:(?:身份证|护照|证件)(?:号码?)?|(?:手机|电话)(?:号码?)?|性别|出生日期|生日)(?=[\dA-Za-z+男女])/gu;

/** Values that may have spaces inside, or none around them. */
const VALUE = new RegExp(
  `(${[
    String.raw`[\w.+-]{1,64}@[\w.-]+`,
    String.raw`\d{6} ?\d{8} ?\d{3}[\dX](?!\d)`,
    String.raw`\d{6} \d{4} \d{4} \d{3}[\dX]`,
    String.raw`\d\.\d+E\+\d\d`,
    String.raw`\d{14,}X?`,
    String.raw`(?:\+86[ -]?)?1\d\d[ -]?\d{4}[ -]?\d{4}(?!\d)`,
    String.raw`\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}[日号]?`,
    String.raw`\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d{4}`,
    String.raw`[A-Z]{0,3}\d+`,
  ].join('|')})`,
  'i',
);

/** Words of a Latin name stay together, and so do the characters of 林 晓棠. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const phrase of text.split(/[,，、;；|/()（）。]/)) {
    let isOpen = false;
    for (const word of phrase.trim().split(' ')) {
      const last = words.at(-1) ?? '';
      const isName = kindOf(word) === 'name' && !word.endsWith(':');
      const continues = hasChinese(word) ? /(?:^| )\p{Script=Han}$/u.test(last) : !hasChinese(last);
      if (isOpen && isName && continues) words[words.length - 1] = `${last} ${word}`;
      else if (word) words.push(word);
      isOpen = isName;
    }
  }
  return words;
}

function tokensOf(line: string, { occupations }: ListOptions): Token[] {
  const text = line
    .replace(NUMBERING, '')
    .replace(GLUED_LABEL, ' $&:')
    .replace(
      /\bID(?: card| no\.?| number)?(?= ?[:：]| \d)|\bpassport (?:no\.?|number)/gi,
      (label) => ` ${label.replace(/[ .]/g, '')}:`,
    )
    .replace(/\s*[:：]+/g, ': ');
  const words = text.split(VALUE).flatMap((part, at) => (at % 2 ? part : wordsOf(part)));
  const tokens: Token[] = [];
  let label: Column | 'other' | undefined;
  for (const word of words) {
    const kind = occupations?.has(word) ? 'occupationCode' : kindOf(word);
    const heading = word.endsWith(':') || kind === 'name' ? meaningOf(word) : undefined;
    if (word.endsWith(':') && !heading && nameLikeness(word.slice(0, -1)) > 0) {
      tokens.push(['name', word.slice(0, -1)]);
    } else if (heading ?? word.endsWith(':')) {
      label = heading?.column ?? 'other';
      const idType =
        heading?.impliedIdType ?? optionValue(ID_TYPES, word.replace(/号码?:?$|:$/, ''));
      if (idType && label === 'idNumber' && !heading?.weak) tokens.push(['idType', idType]);
    } else {
      // Whatever its label, an ID number is never passed over.
      const isId = hasLongNumber(word) || (label === 'other' && kind === 'idNumber');
      const column = isId ? 'idNumber' : label === 'other' ? undefined : (label ?? kind);
      if (column) tokens.push([column, word]);
      label = undefined;
    }
  }
  return tokens;
}

/** One line may list several people, each from their name to the next, or from their number. */
function splitPeople(tokens: Token[]): Token[][] {
  if (tokens.filter(([column]) => column === 'idNumber').length < 2) return [tokens];
  const opener = tokens.find(([column]) => column === 'name' || column === 'idNumber')?.[0];
  const people: Token[][] = [[]];
  for (const token of tokens) {
    const hasNumber = people.at(-1)?.some(([column]) => column === 'idNumber');
    if (hasNumber && (token[0] === opener || token[0] === 'idNumber')) people.push([]);
    people.at(-1)?.push(token);
  }
  return people;
}

function entryOf(line: number, tokens: Token[]): Entry {
  const entry: Entry = { line, cells: {} };
  const all = (wanted: Column) =>
    tokens.flatMap(([column, text]) => (column === wanted ? text : []));
  for (const [column, text] of tokens) entry.cells[column] ??= text;
  const dates = new Set(all('birthDate'));
  if (dates.size > 1) entry.cells.birthDate = [...dates].join(' ');

  const chinese = all('name').filter(hasChinese);
  const candidates = chinese.length > 0 ? chinese : all('name');
  const top = Math.max(...candidates.map(nameLikeness));
  const names = candidates.filter((name) => nameLikeness(name) === top);
  if (names[0]) entry.cells.name = names[0];
  if (names.length > 1) {
    entry.doubt = {
      field: 'name',
      code: 'list.manyNames',
      severity: 'error',
      params: { text: names.join(' / ') },
    };
  }
  return entry;
}

const hasNumber = ({ cells }: Entry) => Boolean(cells.idNumber ?? cells.passportNumber);

/** A sentence, or the line that a chat puts above each message. */
function isChatter(text: string, entry: Entry): boolean {
  const { name } = entry.cells;
  const isSentence = name !== undefined && nameLikeness(String(name)) < 0;
  return (
    !hasNumber(entry) &&
    (Object.keys(entry.cells).every((column) => column === 'idType') ||
      isSentence ||
      /\d:\d\d/.test(text))
  );
}

/** Reads lines as people write them in a message: in any order, with labels or not, over several lines. */
export function readProse(lines: Line[], options: ListOptions): Entries {
  const result: Entries = { entries: [], skipped: [], columns: [] };
  // Whichever the first person starts with, name or number, is what starts each person.
  let opener: Column | undefined;
  for (const { line, cells } of lines) {
    const text = filledTexts(cells).join(', ');
    for (const tokens of splitPeople(tokensOf(text, options))) {
      const entry = entryOf(line, tokens);
      if (isChatter(text, entry) || (isTotal(text) && !hasNumber(entry))) {
        result.skipped.push({ line, reason: isTotal(text) ? 'total' : 'note', text });
        continue;
      }
      opener ??= entry.cells.name ? 'name' : 'idNumber';
      const last = result.entries.at(-1);
      const isNew = (column: string) => column !== opener && !(last && column in last.cells);
      if (last && !NUMBERING.test(text) && Object.keys(entry.cells).every(isNew)) {
        Object.assign(last.cells, entry.cells);
        last.doubt ??= entry.doubt;
      } else result.entries.push(entry);
    }
  }
  return result;
}
