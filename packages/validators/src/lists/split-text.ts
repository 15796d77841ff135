import { hasIdNumber, textOf } from './cells';
import { readHeader } from './headers';
import { kindOf } from './kinds';
import type { Grid } from './types';

const SEPARATORS = ['\t', ',', ';', '|', '，'];
const SAMPLE_LINES = 60;

/** As spreadsheets write it: a quoted cell may hold separators, doubled quotes and line breaks. */
function split(text: string, separator: string, maxRows: number): string[][] {
  const mark = separator === '|' ? '\\|' : separator;
  // A quote that is never closed, or has text after it, is an ordinary character.
  const bare = `([^${mark}\\n]*)`;
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|${bare})(${mark}|\\n|$)`, 'y');
  const unquoted = new RegExp(`${bare}(${mark}|\\n|$)`, 'y');
  const rows: string[][] = [];
  let [row, line, filled, breaks] = [[] as string[], 0, 0, 0];
  while (filled < maxRows) {
    unquoted.lastIndex = cell.lastIndex;
    let [, quoted, plain = '', end] = cell.exec(text) ?? [];
    // Two ditto marks look like a pair of quotes around the whole person between them.
    if (quoted?.includes('\n') && quoted.includes(separator) && hasIdNumber(quoted)) {
      [quoted, plain = '', end] = [undefined, ...(unquoted.exec(text)?.slice(1) ?? [])];
      cell.lastIndex = unquoted.lastIndex;
    }
    row.push(quoted?.replaceAll('""', '"') ?? plain);
    if (quoted?.includes('\n')) breaks += quoted.split('\n').length - 1;
    if (end === separator) continue;
    if (row.some(Boolean)) [rows[line], filled] = [row, filled + 1];
    [row, line, breaks] = [[], line + breaks + 1, 0];
    if (!end) break;
  }
  return rows;
}

/** Numbering and labels mark a line as prose, whatever commas it has. */
const isProse = (cell: string) => /^\s*\d{1,4}\s*[、.．)）]\s*[^\d\s]|[^\d\s][:：]\s*\S/.test(cell);

const isOnlyNumber = (cell: string) => kindOf(textOf(cell)) === 'idNumber';

/** How well a separator makes a table of the text: 0 not at all, and best with a header. */
function fit(sample: string, separator: string): number {
  const rows = split(sample, separator, SAMPLE_LINES).filter(Boolean);
  const headed = Math.max(
    ...rows.map((row) => (row.length > 1 ? (readHeader(row)?.known ?? 0) : 0)),
    0,
  );
  if (headed > 1) return 1 + headed;
  const people = rows.filter((row) => row.some(hasIdNumber));
  const width = people[0]?.length ?? 0;
  const isEven = (row: string[]) => (separator === '\t' ? row.length > 1 : row.length === width);
  return width > 1 &&
    people.every((row) => isEven(row) && !row.some(isProse) && row.some(isOnlyNumber))
    ? 1
    : 0;
}

/**
 * Cuts pasted or decoded text into cells, by whichever separator makes a table of it. Text that is
 * no table comes back as one cell a line. It stops after `maxRows` rows with something in them.
 */
export function splitText(text: string, maxRows = Infinity): Grid {
  const plain = text.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const declared = /^sep=([,;|\t])\n/i.exec(plain);
  if (declared?.[1])
    return { rows: split(plain.slice(declared[0].length - 1), declared[1], maxRows) };

  const sample = plain.slice(0, 50_000);
  const fits = SEPARATORS.map((separator) => fit(sample, separator));
  const best = Math.max(...fits);
  return { rows: split(plain, best > 0 ? (SEPARATORS[fits.indexOf(best)] ?? '') : '\0', maxRows) };
}
