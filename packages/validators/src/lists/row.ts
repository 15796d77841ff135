import { cleanPhone } from '../contact/phone';
import type { IsoDate } from '../dates/calendar';
import { cleanIdExpiry, LONG_TERM } from '../identity/id-expiry';
import { cleanIdNumber, readIdNumber } from '../identity/id-number';
import { GENDERS, HIGH_RISK_ANSWERS } from '../options/lists';
import { optionValue } from '../options/option';
import { checkInsured, type Insured } from '../people/insured';
import { RELATIONSHIPS } from '../people/relationships';
import { textOf } from './cells';
import type { DateColumn } from './dates';
import type { FindOccupation } from './find-occupation';
import { Notes } from './notes';
import { readId } from './read-id';
import { readNames } from './read-names';
import type { Entry, ListField, ListOptions, ListRow } from './types';

export interface RowContext {
  options: ListOptions;
  dates: Record<'birthDate' | 'idExpiry', DateColumn>;
  findOccupation: FindOccupation;
}

/** A card prints its validity as 2020.01.01-2040.01.01. */
const endOfValidity = (text: string) =>
  text.replace(/^\d{4}\D?\d\d?\D?\d\d?日? ?[-—~～至] ?(?=\d{4}|长期)/, '');

/** 女/F says the same thing twice. */
function genderOf(text: string): string | undefined {
  const genders = new Set(text.split('/').map((part) => optionValue(GENDERS, part)));
  return genders.size === 1 ? [...genders][0] : undefined;
}

function readDate(
  field: 'birthDate' | 'idExpiry',
  entry: Entry,
  notes: Notes,
  column: DateColumn,
  known?: IsoDate,
) {
  const text = textOf(entry.cells[field]);
  const [date, another] = column.read(field === 'idExpiry' ? endOfValidity(text) : text, known);
  if (another) notes.add(field, 'list.ambiguousDate', 'error', text);
  if (!date || another) return text;
  if (date !== text) notes.add(field, 'list.rewritten', 'repaired', text);
  return date;
}

/** What people put in a cell to say that it is empty. */
const given = (cell: Entry['cells'][ListField]) => {
  const text = textOf(cell);
  return text && text.length < 5 && /^(?:[-—/无]+|n\/?a|null)$/i.test(text) ? '' : text;
};

function readExtras(entry: Entry, insured: Insured, notes: Notes, context: RowContext): void {
  const { cells } = entry;
  if (given(cells.mobile)) insured.mobile = notes.tidy('mobile', cells.mobile, cleanPhone);
  if (given(cells.passportNumber)) {
    insured.passportNumber = notes.tidy('passportNumber', cells.passportNumber, cleanIdNumber);
  }
  if (given(cells.workUnit)) insured.workUnit = textOf(cells.workUnit);
  if (given(cells.tier)) insured.tier = textOf(cells.tier);
  if (given(cells.dependantOf))
    insured.dependantOf = notes.tidy('dependantOf', cells.dependantOf, cleanIdNumber);
  const relationship = given(cells.relationship);
  if (relationship) insured.relationship = optionValue(RELATIONSHIPS, relationship) ?? relationship;
  const highRisk = given(cells.highRisk);
  if (highRisk) insured.highRisk = optionValue(HIGH_RISK_ANSWERS, highRisk) ?? highRisk;
  if (given(cells.idExpiry)) {
    const isLongTerm = cleanIdExpiry(endOfValidity(textOf(cells.idExpiry))) === LONG_TERM;
    insured.idExpiry = isLongTerm
      ? LONG_TERM
      : readDate('idExpiry', entry, notes, context.dates.idExpiry);
  }
  const occupation =
    given(cells.occupationCode) || (context.options.occupations && given(cells.occupationName));
  if (occupation) {
    insured.occupationCode = context.findOccupation(occupation) ?? occupation;
    const named = context.findOccupation(textOf(cells.occupationName));
    if (named && named !== insured.occupationCode) {
      notes.add('occupationCode', 'list.occupationsDiffer', 'error', textOf(cells.occupationName));
    } else if (
      !occupation.startsWith(insured.occupationCode) &&
      occupation !== context.options.occupations?.get(insured.occupationCode)?.name
    ) {
      notes.add('occupationCode', 'list.rewritten', 'repaired', occupation);
    }
  }
}

/** Reads and checks one person. A value that cannot be read is kept as it was written. */
export function readRow(entry: Entry, context: RowContext): ListRow {
  const notes = new Notes(entry.doubt);
  const { name, pinyin } = readNames(entry, notes);
  const { idType, idNumber } = readId(entry, notes);
  const facts = readIdNumber(idType, idNumber);
  const birthDate = given(entry.cells.birthDate)
    ? readDate('birthDate', entry, notes, context.dates.birthDate, facts?.birthDate)
    : (facts?.birthDate ?? '');
  const typedGender = given(entry.cells.gender);
  const readGender = optionValue(GENDERS, typedGender) ?? genderOf(typedGender);
  if (typedGender && !readGender && facts)
    notes.add('gender', 'list.fromId', 'repaired', typedGender);

  const insured: Insured = {
    name,
    idType,
    idNumber,
    birthDate,
    gender: readGender ?? facts?.gender ?? typedGender,
  };
  if (given(pinyin)) insured.pinyin = pinyin;
  readExtras(entry, insured, notes, context);
  notes.addFound(checkInsured(insured, context.options), insured);
  return { line: entry.line, insured, problems: notes.problems };
}
