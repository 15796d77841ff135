import { CITIZEN_NUMBER } from '../identity/citizen-number';
import { checkResidentId, cleanIdNumber, typeOfNumber } from '../identity/id-number';
import { ID_TYPES } from '../identity/id-type-options';
import { ID_TYPE } from '../identity/id-types';
import { optionValue } from '../options/option';
import { textOf } from './cells';
import type { Notes } from './notes';
import type { Cell, Entry } from './types';

/** A spreadsheet keeps this many digits of a number. */
const KEPT_DIGITS = 15;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?E\+?(\d\d)$/i;
/** Hong Kong, Macao and Taiwan travel permits are shaped like passports too. */
const PASSPORT_ONLY = /^(?![CHML]\d{8}$|C[A-Z]\d{7}$)[A-Z]{1,2}\d{6,9}$/;

/** The digits that survive of a rounded number, with ? for the lost ones so that it can never pass. */
function survivingDigits(cell: Cell): string | undefined {
  if (typeof cell === 'number') {
    if (cell < 10 ** KEPT_DIGITS || cell >= 1e21) return undefined;
    const digits = cell.toFixed(0);
    return digits.slice(0, KEPT_DIGITS).padEnd(digits.length, '?');
  }
  const text = textOf(cell);
  if (/^\d{15}\?+$/.test(text)) return text;
  const [, first, rest = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  return first && (first + rest).slice(0, KEPT_DIGITS).padEnd(Number(exponent) + 1, '?');
}

function readNumber(cell: Cell, notes: Notes): string {
  if (typeof cell === 'string' && CITIZEN_NUMBER.test(cell) && !cell.endsWith('000')) return cell;
  const rounded = survivingDigits(cell);
  if (rounded?.includes('?')) {
    notes.add('idNumber', 'list.idAsNumber', 'error');
    return rounded;
  }
  const number = notes.tidy('idNumber', cell, (text) =>
    cleanIdNumber(text)
      .replace(/^(\d{6})-(\d{8})-(?=.{4}$)/, '$1$2')
      .replace(/^(\d{17})[×✕Χχ]$/, '$1X'),
  );
  // Saved as text after the rounding, such a number gives no other sign of it.
  if (number.length === 18 && number.endsWith('000')) {
    if (checkResidentId(number)) notes.add('idNumber', 'list.idAsNumber', 'error');
    else notes.add('idNumber', 'list.idEndsInZeros', 'warning');
  }
  return number;
}

function typeNamed(typed: string): string | undefined {
  const [name = '', aside = ''] = typed.split(/[(（)）]/);
  const spellings = [
    typed,
    // Drop-downs in other systems' templates read "01-身份证". The name counts, since codes differ.
    ...[aside + name, name, aside].map((text) =>
      text.replace(/^\d+[\s.、:：_-]*/, '').replace(/^(?:中华人民共和国|中国)/, ''),
    ),
  ];
  return spellings.map((text) => optionValue(ID_TYPES, text)).find(Boolean);
}

function readType({ cells, impliedIdType }: Entry, idNumber: string, notes: Notes): string {
  const typed = textOf(cells.idType);
  if (typed) {
    // A name that is not ours may still be settled by the form of the number.
    const isCard = /身份|居住|居留|resident|identity/i.test(typed);
    const type = typeNamed(typed) ?? (isCard ? typeOfNumber(idNumber) : undefined);
    if (!type) notes.add('idType', 'list.unknownIdType', 'error', typed);
    return type ?? typed;
  }
  const evident = typeOfNumber(idNumber) ?? impliedIdType;
  if (evident || !idNumber || /^[\d?]{10,}X?$/.test(idNumber)) return evident ?? ID_TYPE.residentId;
  if (!PASSPORT_ONLY.test(idNumber)) return '';
  notes.add('idType', 'list.idTypeAssumed', 'warning');
  return ID_TYPE.passport;
}

/** The type and number of a person's ID. With no other, a passport in its own column serves. */
export function readId(entry: Entry, notes: Notes): { idType: string; idNumber: string } {
  const { idNumber: cell, passportNumber } = entry.cells;
  const byPassport = !textOf(cell) && Boolean(textOf(passportNumber));
  const idNumber = readNumber(byPassport ? passportNumber : cell, notes);
  const typed = byPassport ? { ...entry, impliedIdType: ID_TYPE.passport } : entry;
  return { idType: readType(typed, idNumber, notes), idNumber };
}
