import { hasChinese } from '../identity/clean-name';
import { readIdNumber } from '../identity/id-number';
import { ID_TYPE } from '../identity/id-types';
import { hasLongNumber, hasResidentId, textOf, type Line } from './cells';
import { readingsOf } from './dates';
import { occupationFinder } from './find-occupation';
import { isAboutSomeoneElse, type Header } from './headers';
import { kindOf, nameLikeness } from './kinds';
import type { Column, ListOptions } from './types';

export interface Layout {
  columns: (Column | null)[];
  impliedIdType?: string | undefined;
  /** Columns that are not read, in which an ID number would be someone left out. */
  unexplained?: number[];
  /** Columns with an equal claim to one field. */
  rivals?: number[] | undefined;
}

const SAMPLE_ROWS = 100;
/** Where a group product's pasted list has its occupation code. */
const OCCUPATION_INDEX = 5;

const shareOf = (texts: string[], test: (text: string) => unknown) => {
  const filled = texts.filter(Boolean);
  return filled.filter(test).length / (filled.length || 1);
};

/** The first rows of a table, by column. */
class Sample {
  readonly texts: string[][];

  constructor(lines: Line[], width = 0) {
    const rows = lines.slice(0, SAMPLE_ROWS);
    const length = Math.max(width, ...rows.map(({ cells }) => cells.length));
    this.texts = Array.from({ length }, (_, at) => rows.map(({ cells }) => textOf(cells[at])));
  }

  share = (at: number, test: (text: string) => unknown) => shareOf(this.texts[at] ?? [], test);

  holds = (at: number, kind: Column) => this.share(at, (text) => kindOf(text) === kind) >= 0.5;

  /** Names are name-like and differ from row to row. Departments are neither. */
  nameScore(at: number): number {
    const filled = (this.texts[at] ?? []).filter(Boolean);
    // A common surname says little of a few rows: 赖 is a rare one, and 江苏 starts with a common one.
    const weight = filled.length < 5 ? 0.3 : 1;
    const likeness = filled
      .map(nameLikeness)
      .reduce((sum, one) => sum + (one > 0 ? weight : one), 0);
    return (likeness + new Set(filled).size) / (filled.length || 1);
  }

  /** Whether the dates in a column are the birth dates in the ID numbers of another. */
  birthScore(at: number, idAt: number): number {
    const born = (this.texts[idAt] ?? []).map(
      (id) => readIdNumber(ID_TYPE.residentId, id)?.birthDate,
    );
    const agree = born.filter((date, row) =>
      readingsOf(this.texts[at]?.[row] ?? '').some((one) => one.date === date),
    );
    return agree.length / (born.filter(Boolean).length || 1);
  }
}

/** The candidates that no other is clearly ahead of. */
function best(candidates: number[], score: (at: number) => number = () => 0): number[] {
  const scores = candidates.map(score);
  return candidates.filter((_, index) => (scores[index] ?? 0) > Math.max(...scores) - 0.4);
}

function claim(layout: Layout, column: Column, candidates: number[]): void {
  if (candidates.length > 1) layout.rivals ??= candidates;
  if (candidates[0] !== undefined) layout.columns[candidates[0]] = column;
}

function claimIdentity(layout: Layout, sample: Sample, free: (kind: Column) => number[]): void {
  const has = (...columns: Column[]) => columns.some((column) => layout.columns.includes(column));
  if (!has('idNumber', 'passportNumber')) {
    const isResidentId = (text: string) => readIdNumber(ID_TYPE.residentId, text);
    const score = (at: number) => sample.share(at, hasLongNumber) + sample.share(at, isResidentId);
    claim(layout, 'idNumber', best(free('idNumber'), score));
  }
  if (!has('name', 'surname', 'pinyin')) {
    const score = (at: number) => sample.nameScore(at) + sample.share(at, hasChinese) / 2;
    claim(layout, 'name', best(free('name'), score));
  }
}

/** The columns whose cells are mostly occupations of the product. */
function occupationColumns(layout: Layout, sample: Sample, options: ListOptions): number[] {
  const find = occupationFinder(options);
  const holdsThem = (at: number) =>
    sample.share(at, (text) => text.length > 1 && find(text)) >= 0.5;
  return options.occupations
    ? [...layout.columns.keys()].filter((at) => !layout.columns[at] && holdsThem(at))
    : [];
}

/** 姓名 beside Name is one name in two scripts. */
function claimNames(layout: Layout, sample: Sample, named: number[]): void {
  const latin = named.filter((at) => sample.share(at, hasChinese) === 0);
  const isPair = named.length === 2 && latin.length === 1;
  if (isPair) claim(layout, 'pinyin', latin);
  claim(layout, 'name', isPair ? named.filter((at) => !latin.includes(at)) : named);
}

/** In 员工姓名, 子女姓名, 身份证号 the number is as likely the child's. */
function doubtDependants(layout: Layout, labels: string[]): void {
  const [nameAt, idAt] = [layout.columns.indexOf('name'), layout.columns.indexOf('idNumber')];
  const isDependant = (label: string) =>
    /(?:子女|家属|配偶|连带.*|spouse|child|dependa?e?nt).*(?:姓名|name)/i.test(label);
  const between = labels.findIndex((label, at) => at > nameAt && at < idAt && isDependant(label));
  if (nameAt >= 0 && between >= 0) layout.rivals ??= [nameAt, between];
}

/** By the header's words. A name or an ID that it calls something unknown is found by content. */
export function layoutFromHeader(
  { headings, labels }: Header,
  lines: Line[],
  options: ListOptions,
): Layout {
  const sample = new Sample(lines, headings.length);
  const layout: Layout = { columns: sample.texts.map(() => null) };
  for (const column of new Set(headings.map((heading) => heading?.column))) {
    const named = [...headings.keys()].filter(
      (at) => column && headings[at]?.column === column && !headings[at].weak,
    );
    const filled = named.filter((at) => sample.texts[at]?.some(Boolean));
    const differing = filled.filter(
      (at) => at === filled[0] || String(sample.texts[at]) !== String(sample.texts[filled[0] ?? 0]),
    );
    // Of two phone numbers the first will do. Of two names, neither may be guessed.
    const chosen = column === 'mobile' ? filled.slice(0, 1) : differing;
    const candidates = chosen.length > 0 ? chosen : named.slice(0, 1);
    if (column === 'name') claimNames(layout, sample, candidates);
    else if (column) claim(layout, column, candidates);
  }
  claimIdentity(layout, sample, (kind) => {
    const open = [...labels.keys()].filter(
      (at) =>
        !layout.columns[at] && !isAboutSomeoneElse(labels[at] ?? '') && sample.holds(at, kind),
    );
    const hinted = open.filter((at) => headings[at]?.column === kind);
    return kind === 'name' && hinted.length > 0 ? hinted : open;
  });
  if (!layout.columns.some((column) => column?.startsWith('occupation'))) {
    claim(layout, 'occupationCode', occupationColumns(layout, sample, options).slice(0, 1));
  }
  doubtDependants(layout, labels);
  layout.unexplained = [...layout.columns.keys()].filter(
    (at) => !layout.columns[at] && !isAboutSomeoneElse(labels[at] ?? ''),
  );
  layout.impliedIdType = headings[layout.columns.indexOf('idNumber')]?.impliedIdType;
  return layout;
}

/** By what the cells hold. */
export function layoutFromContent(lines: Line[], options: ListOptions): Layout {
  const sample = new Sample(lines);
  const layout: Layout = { columns: sample.texts.map(() => null) };
  const unclaimed = () => [...layout.columns.keys()].filter((at) => !layout.columns[at]);
  const free = (kind: Column) => unclaimed().filter((at) => sample.holds(at, kind));

  const coded = occupationColumns(layout, sample, options);
  claim(
    layout,
    'occupationCode',
    coded.includes(OCCUPATION_INDEX) ? [OCCUPATION_INDEX] : coded.slice(0, 1),
  );
  claimIdentity(layout, sample, free);
  for (const column of ['idType', 'gender', 'relationship'] as const)
    claim(layout, column, free(column));
  claim(layout, 'mobile', free('mobile').slice(0, 1));
  const idAt = layout.columns.indexOf('idNumber');
  // Dates that agree with none of several resident IDs are something else, such as days of hiring.
  const hasSeveralIds = (sample.texts[idAt] ?? []).filter(hasResidentId).length > 1;
  const dated = unclaimed().filter((at) => {
    const agreement = sample.birthScore(at, idAt);
    return agreement >= 0.5 || (sample.holds(at, 'birthDate') && (agreement > 0 || !hasSeveralIds));
  });
  claim(
    layout,
    'birthDate',
    best(dated, (at) => sample.birthScore(at, idAt)),
  );

  const looksCoded = sample.share(OCCUPATION_INDEX, (text) => /^[A-Z]?\d{4,9}$/.test(text)) >= 0.5;
  if (
    coded.length === 0 &&
    (options.occupations ?? (looksCoded && idAt === 2)) &&
    unclaimed().includes(OCCUPATION_INDEX)
  ) {
    claim(layout, 'occupationCode', [OCCUPATION_INDEX]);
  }
  return { ...layout, unexplained: unclaimed() };
}
