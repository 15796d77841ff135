import { hasChinese } from '../identity/clean-name';
import { filledTexts, hasLongNumber, hasResidentId, isTotal, type Line } from './cells';
import { occupationFinder } from './find-occupation';
import { readHeader } from './headers';
import { nameLikeness } from './kinds';
import { NUMBERING, tokensOf, type Token } from './prose-tokens';
import type { Column, Entries, Entry, ListOptions, ListProblem } from './types';

const CHINESE_PASSPORT = /^(?:E[A-Z\d]|G\d)\d{7}$/i;

const textsOf = (tokens: Token[], wanted: Column) =>
  tokens.flatMap(({ column, text }) => (column === wanted ? text : []));

/** What could be a name, once departments, places and greetings are set aside. */
function namesOf(tokens: Token[]): string[] {
  const labelled = textsOf(
    tokens.filter((token) => token.labelled),
    'name',
  );
  const all = labelled.length > 0 ? labelled : textsOf(tokens, 'name');
  const narrowed = (names: string[], keep: (name: string) => boolean) =>
    names.some(keep) ? names.filter(keep) : names;
  return narrowed(
    narrowed(all, (name) => nameLikeness(name) >= 0),
    hasChinese,
  );
}

/** One line may list several people, each from their name to the next, or from their number. */
function splitPeople(tokens: Token[]): Token[][] {
  const numbers = textsOf(tokens, 'idNumber');
  const isSeveral =
    numbers.filter(hasResidentId).length > 1 ||
    (numbers.length > 1 && textsOf(tokens, 'name').length > 1);
  if (!isSeveral) return [tokens];
  const opener = tokens.find(({ column }) => column === 'name' || column === 'idNumber')?.column;
  const people: Token[][] = [[]];
  for (const token of tokens) {
    const hasNumber = people.at(-1)?.some(({ column }) => column === 'idNumber');
    if (hasNumber && (token.column === opener || token.column === 'idNumber')) people.push([]);
    people.at(-1)?.push(token);
  }
  return people;
}

function doubtAbout([name = '', ...others]: string[]): ListProblem | undefined {
  const params = { text: [name, ...others].join(' / ') };
  if (others.length > 0)
    return { field: 'name', code: 'list.manyNames', severity: 'error', params };
  if (hasChinese(name) && nameLikeness(name) < 0)
    return { field: 'name', code: 'list.doubtfulName', severity: 'warning' };
}

function entryOf(line: number, tokens: Token[]): Entry {
  const cells: Entry['cells'] = {};
  for (const { column, text } of tokens) cells[column] ??= text;
  const dates = new Set(textsOf(tokens, 'birthDate'));
  if (dates.size > 1) cells.birthDate = [...dates].join(' ');

  // Beside a resident ID, another number is a passport, a staff number or a bank card.
  const numbers = textsOf(tokens, 'idNumber');
  const main = numbers.find(hasResidentId) ?? numbers.find(hasLongNumber);
  const passport = main && numbers.find((number) => CHINESE_PASSPORT.test(number));
  if (main) cells.idNumber = main;
  if (passport) cells.passportNumber ??= passport;

  const names = namesOf(tokens);
  if (names[0]) cells.name = names[0];
  return { line, cells, doubt: doubtAbout(names) };
}

const hasNumber = ({ cells }: Entry) => Boolean(cells.idNumber ?? cells.passportNumber);

/** A sentence, a greeting, or the line that a chat puts above each message. */
function isChatter(text: string, entry: Entry): boolean {
  if (hasNumber(entry) || entry.cells.gender) return false;
  const { name } = entry.cells;
  const isSentence = name !== undefined && nameLikeness(String(name)) < 0;
  return (
    isSentence ||
    isTotal(text) ||
    /\d:\d\d/.test(text) ||
    Object.keys(entry.cells).every((column) => column === 'idType')
  );
}

/** Bare names and numbers on lines of their own pair up safely only if none is left over. */
function doubtPairs(entries: Entry[], paired: Entry[]): void {
  if (entries.every((entry) => entry.cells.name && hasNumber(entry))) return;
  for (const entry of paired)
    entry.doubt = { field: 'name', code: 'list.unsurePair', severity: 'error' };
}

/** Reads lines as people write them in a message: in any order, with labels or not, over several lines. */
export function readProse(lines: Line[], options: ListOptions): Entries {
  const result: Entries = { entries: [], skipped: [], columns: [] };
  const findOccupation = occupationFinder(options);
  const paired: Entry[] = [];
  // Whichever the first person starts with, name or number, is what starts each person.
  let opener: Column | undefined;
  for (const { line, cells } of lines) {
    const text = filledTexts(cells).join(', ');
    if (!/[:：]/.test(text) && (readHeader(text.split(' '))?.known ?? 0) > 1) {
      result.skipped.push({ line, reason: 'header', text });
      continue;
    }
    for (const tokens of splitPeople(tokensOf(text, findOccupation))) {
      const entry = entryOf(line, tokens);
      if (isChatter(text, entry)) {
        result.skipped.push({ line, reason: isTotal(text) ? 'total' : 'note', text });
        continue;
      }
      opener ??= entry.cells.name ? 'name' : 'idNumber';
      const last = result.entries.at(-1);
      const isNew = (column: string) => column !== opener && !(last && column in last.cells);
      if (!last || NUMBERING.test(text) || !Object.keys(entry.cells).every(isNew)) {
        result.entries.push(entry);
        continue;
      }
      if ((entry.cells.name || hasNumber(entry)) && !tokens.some(({ labelled }) => labelled))
        paired.push(last);
      Object.assign(last.cells, entry.cells);
      last.doubt ??= entry.doubt;
    }
  }
  doubtPairs(result.entries, paired);
  return result;
}
