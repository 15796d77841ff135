import { error } from '../problem';
import { readList } from './read-list';
import type { Grid, InsuredList, ListOptions } from './types';

export interface Sheet extends Grid {
  name: string;
  hidden?: boolean | undefined;
}

export interface WorkbookList extends InsuredList {
  /** The sheet that was read. */
  sheet?: string;
  /** Every sheet that has a list in it, read or not. */
  sheetsWithPeople: string[];
}

const EXAMPLE = /示例|样例|范例|说明|example|sample|instruction|read ?me/i;

const hasPeople = ({ rows, problem }: InsuredList) =>
  rows.length > 0 || (problem?.code !== 'list.empty' && problem?.code !== 'list.noPeople');

/** Reads the one sheet that has a list. If several have, it asks for one to be named as `sheet`. */
export function readWorkbook(
  sheets: readonly Sheet[],
  options: ListOptions & { sheet?: string | undefined },
): WorkbookList {
  const read = sheets.map((sheet) => ({ ...sheet, list: readList(sheet, options) }));
  const withPeople = read.filter(({ list }) => hasPeople(list));
  const sheetsWithPeople = withPeople.map(({ name }) => name);
  const meant = withPeople.filter(({ name, hidden }) => !hidden && !EXAMPLE.test(name));
  const candidates = options.sheet
    ? read.filter(({ name }) => name === options.sheet)
    : meant.length > 0
      ? meant
      : withPeople;

  const [chosen, another] = candidates;
  if (chosen && !another) return { ...chosen.list, sheet: chosen.name, sheetsWithPeople };
  const names = candidates.map(({ name }) => name).join(', ');
  const none = options.sheet
    ? error('list.noSuchSheet', { sheet: options.sheet })
    : error('list.noPeople');
  const problem = another ? error('list.manySheets', { sheets: names }) : none;
  return { rows: [], skipped: [], columns: [], sheetsWithPeople, problem };
}
