import { cleanName, cleanPinyin, hasChinese } from '../identity/clean-name';
import { checkNameScript } from '../identity/names';
import { repairRadicals } from '../text/radicals';
import { filledTexts, textOf } from './cells';
import type { Notes } from './notes';
import type { Cell, Entry } from './types';

/** The rules allow these in a name, but in a list they mean a remark, two people or "as above". */
const MORE_THAN_A_NAME = /[()（）、，/]|^同上$/;

const clean = (text: string) => cleanName(repairRadicals(text));

/** A name that a list gives in parts. Beside a Surname column, "Name" is only the given name. */
function joinParts({ cells }: Entry): { name: string; pinyin: string } {
  const [name, pinyin, surname] = [textOf(cells.name), textOf(cells.pinyin), textOf(cells.surname)];
  const partial = hasChinese(name) === hasChinese(surname) && name ? name : pinyin;
  const isWhole = partial.toUpperCase().includes(surname.toUpperCase());
  const first = textOf(cells.givenName) || (isWhole ? '' : partial);
  if (!first) return { name: name || pinyin || surname, pinyin };

  const given = `${first} ${textOf(cells.middleName)}`;
  if (hasChinese(surname + given)) return { name: surname + given, pinyin };
  return hasChinese(name)
    ? { name, pinyin: `${surname} ${given}` }
    : { name: `${given} ${surname}`, pinyin: '' };
}

/** A cell's second line is a note, unless the first is only a surname. */
function firstLineOf(cell: Cell, notes: Notes): Cell {
  if (typeof cell !== 'string' || !/[\r\n]/.test(cell)) return cell;
  const [first = '', ...rest] = filledTexts(cell.split(/[\r\n]/));
  if (rest.length === 0 || first.length === 1) return cell;
  notes.add('name', 'list.secondLine', 'warning', rest.join(' '));
  return first;
}

export function readNames(entry: Entry, notes: Notes): { name: string; pinyin: string } {
  const { cells } = entry;
  const joined = cells.surname || cells.givenName ? joinParts(entry) : undefined;
  const pinyin = joined
    ? cleanPinyin(joined.pinyin)
    : cells.pinyin
      ? notes.tidy('pinyin', cells.pinyin, cleanPinyin)
      : '';
  const name = joined
    ? clean(joined.name)
    : notes.tidy('name', firstLineOf(cells.name, notes), clean) || clean(textOf(cells.pinyin));
  // Two scripts in one name are most often two cells run together.
  if (checkNameScript(name)) notes.add('name', 'name.mixed', 'warning');
  else if (MORE_THAN_A_NAME.test(name)) notes.add('name', 'list.doubtfulName', 'warning');
  return { name, pinyin };
}
