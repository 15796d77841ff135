import { addDays, cleanDate, isDate } from '@baodan/validators';
import type { Cell, Sheet } from '@baodan/validators/lists';
import { BadBill, badLine } from './bill';

export interface Row {
  line: number;
  cells: string[];
  /** As the file has them, with the marks that keep a spreadsheet from taking them for numbers. */
  raw: readonly Cell[];
}

const MOST_CHARACTERS = 64;
const MOST_YUAN = 1e11;

/** WeChat Pay guards a cell with a backtick, and Alipay with a tab. */
const textOf = (cell: Cell) =>
  String(cell ?? '')
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Cc}\p{Cs}]/gu, '')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^[`' ]+/, '');

export const rowsOf = ({ rows }: Sheet): Row[] =>
  rows.flatMap((raw = [], at) => {
    const cells = Array.from(raw, textOf);
    return cells.some(Boolean) ? { line: at + 1, cells, raw } : [];
  });

const nameOf = (heading: string) => heading.replace(/\s|\(元\)/g, '');

export const hasHeading = ({ cells }: Row, name: string) =>
  cells.some((cell) => cell.startsWith(name[0] ?? '') && nameOf(cell) === name);

/** A spreadsheet keeps fifteen digits of a number, and shows the rest as zeros or as a power. */
function isRounded(cell: Cell): boolean {
  if (typeof cell === 'number') return cell >= 1e15;
  return /^(?:\d(?:[.,]\d+)?E\+\d+|\d{15}0+(?:\.0+)?)$/i.test(cell ?? '');
}

/** The days that a cell can mean. Excel writes a date as its computer does, which may be 1/10/2027. */
export function daysIn(text: string): string[] {
  if (/^\d{5}(?:\.\d+)?$/.test(text)) return [addDays('1899-12-30', Number.parseInt(text))];
  const date = text.replace(/(?:[\sT]+|(?<=日))(?:[上下]午\s*)?\d{1,2}[:时].*$/, '');
  if (/\b[a-z]{3,9}\b/i.test(date) && date.match(/\d+/g)?.length === 2)
    return [new Date(`${date} UTC`).toJSON()?.slice(0, 10) ?? ''].filter(isDate);
  const [, one, other, year = ''] = /^(\d\d?)[/.-](\d\d?)[/.-](\d\d|\d{4})$/.exec(date) ?? [];
  const whole = year.padStart(4, '20');
  const spellings = year ? [`${whole}/${one}/${other}`, `${whole}/${other}/${one}`] : [date];
  return [...new Set(spellings.map(cleanDate))].filter(isDate);
}

export type Columns = ReturnType<typeof columnsOf>;

/** Reads the rows under a header by their columns' names. Of several names, the first that is there counts. */
export function columnsOf(header: Row) {
  const places = new Map(header.cells.map((cell, at) => [nameOf(cell), at]));
  const find = (...names: string[]) => names.find((name) => places.has(name));
  const text = ({ cells }: Row, name = '') => cells[places.get(name) ?? -1] ?? '';
  const hasLostDigits = ({ raw }: Row, name = '') => isRounded(raw[places.get(name) ?? -1]);
  const unreadable = (row: Row, name: string, zh: string, en: string) => {
    const shown = text(row, name).slice(0, MOST_CHARACTERS);
    return badLine(row.line, `${name}“${shown}”${zh}`, `“${shown}” under ${name} ${en}`);
  };

  return {
    find,
    text,
    unreadable,

    need: (...names: [string, ...string[]]): string => {
      const found = find(...names);
      if (found) return found;
      throw new BadBill(
        `账单缺少“${names[0]}”列。请上传从商户平台下载的原文件`,
        `The bill has no column ${names[0]}. Upload the file as the provider gave it.`,
      );
    },

    yuan: (row: Row, name: string): number => {
      const digits = text(row, name)
        .replace(/[¥\s]|,(?=\d{3}(?:[,.]|$))/g, '')
        .replace(/^\((.*)\)$|^−(.*)$/, '-$1$2')
        .replace(',', '.');
      if (/^[+-]?\d*\.?\d+(?:E[+-]?\d+)?$/i.test(digits) && Math.abs(Number(digits)) < MOST_YUAN)
        return Number(digits);
      throw unreadable(row, name, '不是金额', 'is not an amount');
    },

    /** A number by which the line is matched, and which must therefore be whole. */
    id: (row: Row, name: string): string => {
      if (hasLostDigits(row, name))
        throw unreadable(
          row,
          name,
          '被 Excel 当成数字保存，末尾几位已丢失',
          'has lost its last digits, since Excel saved it as a number',
        );
      const id = text(row, name);
      if (id && id.length <= MOST_CHARACTERS) return id;
      throw unreadable(row, name, '不是单号', 'is not a reference');
    },

    /** A number that is only shown. */
    shownId: (row: Row, name: string): string | null =>
      hasLostDigits(row, name) ? null : text(row, name).slice(0, MOST_CHARACTERS) || null,

    /** `fits` chooses where the date can be read in two ways. */
    day: (row: Row, name: string, fits: (day: string) => boolean): string => {
      const days = daysIn(text(row, name));
      const [day, another] = days.length > 1 && days.some(fits) ? days.filter(fits) : days;
      if (!day) throw unreadable(row, name, '不是日期', 'is not a date');
      if (another) throw unreadable(row, name, '分不清月和日', `may be ${day} or ${another}`);
      return day;
    },
  };
}

export const sumOf = (rows: Row[], columns: Columns, name: string) =>
  rows.reduce((sum, row) => sum + (columns.text(row, name) ? columns.yuan(row, name) : 0), 0);
