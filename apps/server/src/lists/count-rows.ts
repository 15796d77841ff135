import { LIMITS } from '@baodan/validators';
import { MAX_LIST_LINES } from '@baodan/validators/lists';
import * as XLSX from '@e965/xlsx';
import { Unreadable } from './unreadable';

// Counting a sheet's rows refuses a huge one in a fraction of the time that parsing it takes.
// Only rows with a value count, since formatting alone can make a million.

function requireFew(rows: number): void {
  if (rows >= MAX_LIST_LINES) throw new Unreadable('list.tooMany', { max: LIMITS.maxInsured });
}

function requireFewInMarkup(markup: string, rowEnd: RegExp, value: RegExp): void {
  requireFew(markup.split(rowEnd, 2_000_000).filter((row) => value.test(row)).length);
}

export function requireFewXlsxRows(sheet: Buffer): void {
  let [ends, at] = [0, -1];
  while (ends < MAX_LIST_LINES && (at = sheet.indexOf('row>', at + 1)) >= 0) ends++;
  if (ends < MAX_LIST_LINES) return;
  requireFewInMarkup(sheet.toString('latin1'), /<\/(?:\w+:)?row>/, /<(?:\w+:)?(?:v>[^<]|t[ >])/);
}

export function requireFewHtmlRows(page: string): void {
  requireFewInMarkup(page, /<\/(?:tr|(?:ss:)?row)>/i, />\s*[^<\s&]/);
}

// An xls stream is records of a type, a length and data. A cell's data begins with its row.
const SHEET_START = 0x809;
const CELLS = new Set([0x06, 0xbd, 0xfd, 0x203, 0x204, 0x27e]);

export function requireFewXlsRows(file: Buffer): void {
  const { read, find } = XLSX.CFB as {
    read: (file: Buffer, options: object) => unknown;
    find: (container: unknown, name: string) => { content: Uint8Array } | null;
  };
  const stream = Buffer.from(find(read(file, { type: 'buffer' }), 'Workbook')?.content ?? []);
  const rows = new Set<number>();
  for (let at = 0; at + 6 <= stream.length; at += 4 + stream.readUInt16LE(at + 2)) {
    const type = stream.readUInt16LE(at);
    if (type === SHEET_START) rows.clear();
    if (CELLS.has(type)) requireFew(rows.add(stream.readUInt16LE(at + 4)).size);
  }
}
