import { error } from '../problem';
import { hasResidentId } from './cells';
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

const EXAMPLE =
  /^(?:填写|填表|使用|导入|模板)?(?:示例|样例|范例|说明)\d*$|^(?:example|sample|instruction|read ?me)s?$/i;

const hasHeader = ({ skipped }: InsuredList) => skipped.some(({ reason }) => reason === 'header');

/** A table of codes can pass for passports, but not for resident IDs, and has no such header. */
const isSurelyPeople = (list: InsuredList) =>
  Boolean(list.problem) ||
  hasHeader(list) ||
  list.rows.some(({ insured }) => hasResidentId(insured.idNumber));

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
  const isMeant = ({ name, hidden }: Sheet) => !hidden && !EXAMPLE.test(name);
  // An unfilled template is an empty list, whatever its other sheets hold.
  const hasMeant = read.some(
    (sheet) => isMeant(sheet) && (hasPeople(sheet.list) || hasHeader(sheet.list)),
  );
  const meant = hasMeant ? withPeople.filter(isMeant) : withPeople;
  const sure = meant.filter(({ list }) => isSurelyPeople(list));
  const found = sure.length > 0 ? sure : meant;
  const candidates = options.sheet ? read.filter(({ name }) => name === options.sheet) : found;

  const [chosen, another] = candidates;
  if (chosen && !another) return { ...chosen.list, sheet: chosen.name, sheetsWithPeople };
  const names = candidates.map(({ name }) => name).join(', ');
  const none = options.sheet
    ? error('list.noSuchSheet', { sheet: options.sheet })
    : error('list.noPeople');
  const problem = another ? error('list.manySheets', { sheets: names }) : none;
  return { rows: [], skipped: [], columns: [], sheetsWithPeople, problem };
}
