import { checkResidentId } from '../identity/id-number';
import { cleanText } from '../text/clean';
import type { Cell, Grid } from './types';

export interface Line {
  line: number;
  cells: readonly Cell[];
}

/** Exports guard a value from Excel as `'123` or `="123"`. */
const GUARDED = /^'(\w.*)$|^="(.*)"$/;

export function textOf(cell: Cell): string {
  if (typeof cell !== 'string') return cell == null ? '' : String(cell);
  const text = cleanText(cell);
  return text[0] === "'" || text[0] === '=' ? text.replace(GUARDED, '$1$2') : text;
}

export const filledTexts = (cells: readonly Cell[]) => cells.map(textOf).filter(Boolean);

/** The rows that have something in them. */
export function filledLines({ rows }: Grid): Line[] {
  const lines: Line[] = [];
  // forEach passes over the holes of a sheet whose last cell is a million rows down.
  rows.forEach((cells, at) => {
    if (cells?.some((cell) => textOf(cell))) lines.push({ line: at + 1, cells });
  });
  return lines;
}

const LONG_NUMBER = /\d{6}[ -]?\d{8}[ -]?\d{3}[\dXx]|\d{15}|\d\.\d+E\+1[4-9]/i;
const DOCUMENT_NUMBER = /(?<![A-Za-z\d])[A-Za-z]{1,3}\d{6,12}(?![A-Za-z\d])/;

export const hasLongNumber = (text: string) => LONG_NUMBER.test(text);

export const hasResidentId = (text: string) =>
  text.match(/\d{17}[\dXx]/g)?.some((number) => !checkResidentId(number)) ?? false;

/** A line with an ID number in it is never taken for a title, a total or a note. */
export const hasIdNumber = (text: string) => hasLongNumber(text) || DOCUMENT_NUMBER.test(text);

export const isTotal = (text: string) =>
  /^(?:[合总總小共] ?[计計]|总人数|人数|共 ?\d+ ?[人名位条]|\d+ ?人$|(?:grand |sub-?)?totals?(?:$|[\s:：])|(?:sum|count)$)/i.test(
    text,
  );
