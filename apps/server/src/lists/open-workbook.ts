import { addDays, imageTypeOf } from '@baodan/validators';
import {
  MAX_LIST_LINES,
  splitText,
  type Cell,
  type Grid,
  type Sheet,
} from '@baodan/validators/lists';
import * as XLSX from '@e965/xlsx';
import * as codepages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { requireFewHtmlRows, requireFewXlsRows, requireFewXlsxRows } from './count-rows';
import { decodeText } from './decode-text';
import { unpack } from './unpack';
import { Unreadable } from './unreadable';

// Workbooks from before Excel 97 keep their text in the machine's code page.
XLSX.set_cptable(codepages);

// `raw` keeps the text of an HTML table as text, where an ID number would otherwise be rounded.
const READING = {
  dense: true,
  raw: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
};
const { is_date: isDateFormat } = XLSX.SSF as { is_date: (format: string) => boolean };
const ERRORS: Record<number, string> = {
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};
// As bytes: searching with the encoding argument can hang Node 20 on a buffer at an odd address.
const ENCRYPTED_STREAM = Buffer.from('EncryptedPackage', 'utf16le');
/** 1 January 10000, as a spreadsheet counts days. */
const END_OF_DAYS = 2_958_466;

/** Exports that the library's own types leave out, which is why its version is pinned. */
interface Untyped {
  CFB: {
    utils: {
      cfb_new: () => unknown;
      cfb_add: (container: unknown, name: string, file: Buffer, options: object) => void;
    };
  };
  parse_zip: (container: unknown, options: object) => XLSX.WorkBook;
}

function valueOf({ t: type, v: value, z: format }: XLSX.CellObject, date1904: boolean): Cell {
  if (type === 'e') return ERRORS[Number(value)] ?? '#N/A';
  if (typeof value !== 'number')
    return value instanceof Date ? value.toISOString().slice(0, 10) : value?.toString();
  // A number such as 19900307 or 1990 in a column formatted for dates was not typed as a day count.
  const isDay =
    value > 2_100 && value < END_OF_DAYS && format !== 'General' && isDateFormat(String(format));
  return isDay ? addDays(date1904 ? '1904-01-01' : '1899-12-30', Math.floor(value)) : value;
}

/** A cell merged down a column, such as one occupation for a team, belongs to each person beside it. */
function fillMerged(rows: (Cell[] | undefined)[], merges: XLSX.Range[]): void {
  const hasNumber = (row: Cell[] | undefined) => row?.some((cell) => /\d{6}/.test(String(cell)));
  for (const { s: start, e: end } of merges) {
    if (start.c !== end.c || !hasNumber(rows[start.r])) continue;
    const value = rows[start.r]?.[start.c];
    for (const row of rows.slice(start.r + 1, end.r + 1))
      if (row && hasNumber(row)) row[start.c] = value;
  }
}

function sheetsOf(book: XLSX.WorkBook): Sheet[] {
  const date1904 = book.Workbook?.WBProps?.date1904 ?? false;
  return book.SheetNames.map((name, at) => {
    const cells = (book.Sheets[name]?.['!data'] ?? []) as (XLSX.CellObject | undefined)[][];
    const rows = cells.map((row) => row.map((cell) => cell && valueOf(cell, date1904)));
    fillMerged(rows, book.Sheets[name]?.['!merges'] ?? []);
    return { name, rows, date1904, hidden: Boolean(book.Workbook?.Sheets?.[at]?.Hidden) };
  });
}

const parse = (data: Uint8Array | string) =>
  sheetsOf(XLSX.read(data, { ...READING, type: typeof data === 'string' ? 'string' : 'buffer' }));

async function openZip(bytes: Buffer): Promise<Sheet[]> {
  const files = await unpack(bytes);
  if (!Object.keys(files).some((name) => /(?:workbook\.(?:xml|bin)|^content\.xml)$/i.test(name))) {
    throw new Unreadable('list.notASheet');
  }
  for (const [name, file] of Object.entries(files)) {
    if (/sheet[^/]*\.xml$/i.test(name)) requireFewXlsxRows(file);
  }
  // The library gets the files that were measured, and unpacks nothing itself.
  const { CFB, parse_zip } = XLSX as unknown as Untyped;
  const { cfb_new, cfb_add } = CFB.utils;
  const container = cfb_new();
  for (const [name, file] of Object.entries(files))
    cfb_add(container, name, file, { unsafe: true });
  return sheetsOf(parse_zip(container, { ...READING }));
}

type Split = (text: string, maxRows: number) => Grid;

function openText(text: string, split: Split): Sheet[] {
  if (!/^\s*(?:<(?:[!?]|html|head|meta|style|body|div|table)|MIME-Version:)/i.test(text))
    return [{ name: '', ...split(text, MAX_LIST_LINES) }];
  // HR systems export a web page or XML, and name it .xls.
  if (!/<(?:\w+:)?table/i.test(text)) throw new Unreadable('list.notASheet');
  requireFewHtmlRows(text);
  return parse(
    /<(?:\w+:)?Workbook[\s>]/.test(text) && !/<html/i.test(text)
      ? text.trimStart()
      : text.slice(text.search(/<table/i)),
  );
}

/** The sheets of a file of any kind that holds a list, told by its content. */
export async function openWorkbook(bytes: Buffer, split: Split = splitText): Promise<Sheet[]> {
  if (bytes.length === 0) throw new Unreadable('list.empty');
  if (imageTypeOf(bytes)) throw new Unreadable('list.picture');
  const signature = bytes.toString('hex', 0, 4);
  try {
    if (signature === '504b0304') return await openZip(bytes);
    if (signature === 'd0cf11e0') requireFewXlsRows(bytes);
    // Excel's own container, or the bare stream of a workbook from before it had one.
    return /^(?:d0cf11e0|090[0248]..00)$/.test(signature)
      ? parse(bytes)
      : openText(decodeText(bytes), split);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const isLocked = /password|encrypt/i.test(String(error)) || bytes.includes(ENCRYPTED_STREAM);
    throw new Unreadable(isLocked ? 'list.encrypted' : 'list.damaged');
  }
}
