import { readIdNumber } from '../identity/id-number';
import { ID_TYPE } from '../identity/id-types';
import { hasChinese } from '../identity/names';
import { hasLongNumber, textOf, type Line } from './cells';
import { readingsOf } from './dates';
import { isAboutSomeoneElse, type Header } from './headers';
import { kindOf, nameLikeness } from './kinds';
import type { Column, ListOptions } from './types';

export interface Layout {
  columns: (Column | null)[];
  impliedIdType?: string | undefined;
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
    const likeness = filled.reduce((sum, text) => sum + nameLikeness(text), 0);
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

/** By the header's words. A name or an ID that it calls something unknown is found by content. */
export function layoutFromHeader({ headings, labels }: Header, lines: Line[]): Layout {
  const sample = new Sample(lines, headings.length);
  const layout: Layout = { columns: headings.map(() => null) };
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
    if (column) claim(layout, column, chosen.length > 0 ? chosen : named.slice(0, 1));
  }
  claimIdentity(layout, sample, (kind) => {
    const open = [...labels.keys()].filter(
      (at) =>
        !layout.columns[at] && !isAboutSomeoneElse(labels[at] ?? '') && sample.holds(at, kind),
    );
    const hinted = open.filter((at) => headings[at]?.column === kind);
    return kind === 'name' && hinted.length > 0 ? hinted : open;
  });
  layout.impliedIdType = headings[layout.columns.indexOf('idNumber')]?.impliedIdType;
  return layout;
}

/** By what the cells hold. */
export function layoutFromContent(lines: Line[], { occupations }: ListOptions): Layout {
  const sample = new Sample(lines);
  const layout: Layout = { columns: sample.texts.map(() => null) };
  const unclaimed = () => [...layout.columns.keys()].filter((at) => !layout.columns[at]);
  const free = (kind: Column) => unclaimed().filter((at) => sample.holds(at, kind));

  const coded = unclaimed().filter(
    (at) => sample.share(at, (code) => code.length > 2 && occupations?.has(code)) >= 0.5,
  );
  claim(layout, 'occupationCode', coded.includes(OCCUPATION_INDEX) ? [OCCUPATION_INDEX] : coded);
  claimIdentity(layout, sample, free);
  for (const column of ['idType', 'gender', 'relationship'] as const)
    claim(layout, column, free(column));
  claim(layout, 'mobile', free('mobile').slice(0, 1));
  const idAt = layout.columns.indexOf('idNumber');
  const dated = unclaimed().filter(
    (at) => sample.holds(at, 'birthDate') || sample.birthScore(at, idAt) >= 0.5,
  );
  claim(
    layout,
    'birthDate',
    best(dated, (at) => sample.birthScore(at, idAt)),
  );

  const isCodes =
    occupations ?? sample.share(OCCUPATION_INDEX, (text) => /^[A-Z]?\d{4,9}$/.test(text)) >= 0.5;
  if (coded.length === 0 && isCodes && unclaimed().includes(OCCUPATION_INDEX) && idAt === 2) {
    claim(layout, 'occupationCode', [OCCUPATION_INDEX]);
  }
  return layout;
}
