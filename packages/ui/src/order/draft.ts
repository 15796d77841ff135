import type { InsuranceRules } from '@baodan/api-client';
import {
  cleanName,
  ID_TYPE,
  isCompany,
  isDate,
  isPassport,
  readIdNumber,
  RELATIONSHIP,
  termEnd,
  termOf,
  type Cover,
  type Holder,
  type Insured,
  type Invoice,
  type Particulars,
  type Person,
  type Traveller,
} from '@baodan/validators';
import type { ListProblem } from '@baodan/validators/lists';

export { adultBand, ageDate, bandOf } from './age-bands';

export interface InsuredRow extends Traveller, Omit<Insured, keyof Traveller> {
  /** Tells rows apart while they are edited. */
  key: string;
  /** What the row is priced as until its birth date is known. */
  ageBand?: string | undefined;
  /** Narrows the band, for a product whose price goes by the year. */
  age?: number | undefined;
  /** What only reading a list or a cell could tell. Each note lasts until its field is changed. */
  notes?: ListProblem[] | undefined;
  /** The pinyin that was last suggested, and for which name. */
  suggested?: { name: string; pinyin: string } | undefined;
  /** The name that a pinyin of the buyer's own was given for, once that has changed. */
  spelt?: string | undefined;
}

/** Everything that the buyer has chosen or typed. */
export interface OrderDraft {
  cover: Cover;
  planCode: string;
  agreedDocumentIds: string[];
  holder: Holder;
  insured: InsuredRow[];
  particulars: Particulars;
  /** Null unless one is wanted. */
  invoice: Invoice | null;
}

const NOBODY: Person = {
  name: '',
  idType: ID_TYPE.residentId,
  idNumber: '',
  birthDate: '',
  gender: '',
};

export const EMPTY_DRAFT: OrderDraft = {
  cover: { destinations: [], startDate: '', endDate: '' },
  planCode: '',
  agreedDocumentIds: [],
  holder: { ...NOBODY, mobile: '', email: '' },
  insured: [],
  particulars: {},
  invoice: null,
};

const BLANK_ROW = { ...NOBODY, pinyin: '', passportNumber: '', relationship: '' };
const ALWAYS_THERE = Object.keys(BLANK_ROW) as (keyof typeof BLANK_ROW)[];

const SOMETIMES_THERE = [
  'occupationCode',
  'highRisk',
  'idExpiry',
  'mobile',
  'workUnit',
  'tier',
  'dependantOf',
] as const;
const NO_BENEFICIARY = {
  name: '',
  idType: NOBODY.idType,
  idNumber: '',
  relationship: '',
  percentage: '',
};

// Rows that a page kept from an earlier visit bring their keys with them.
const SERIES = /* @__PURE__ */ Math.random().toString(36).slice(2, 8);
let rowsMade = 0;

/** A whole row from whatever is known. An ID that carries a birth date and gender fills those in. */
export function newInsured(
  known: Partial<InsuredRow> = {},
  key = `${SERIES}-${++rowsMade}`,
): InsuredRow {
  const row = { ...BLANK_ROW, ...known, key };
  for (const field of ALWAYS_THERE) row[field] = String(row[field] ?? BLANK_ROW[field]);
  for (const field of SOMETIMES_THERE) row[field] &&= String(row[field]);
  if (row.beneficiaries)
    row.beneficiaries = [row.beneficiaries].flat().map((one) => ({ ...NO_BENEFICIARY, ...one }));
  const facts = row.birthDate && row.gender ? undefined : readIdNumber(row.idType, row.idNumber);
  return facts
    ? { ...row, birthDate: row.birthDate || facts.birthDate, gender: row.gender || facts.gender }
    : row;
}

const isWhole = (row: Partial<InsuredRow>): row is InsuredRow =>
  Boolean(row.key) && ALWAYS_THERE.every((field) => typeof row[field] === 'string');

/** Rows as a page gave them, made whole. One with no key is known by its place among `lastGiven`, which the page was given. */
export function wholeRows(
  given: Partial<InsuredRow>[],
  lastGiven: InsuredRow[] = [],
): InsuredRow[] {
  if (given.every(isWhole)) return given;
  const taken = new Set(given.map(({ key }) => key));
  return given.map((row, at) => {
    const byPlace = (given.length === lastGiven.length && lastGiven[at]?.key) || `given-${at}`;
    return isWhole(row)
      ? row
      : newInsured(row, row.key || (taken.has(byPlace) ? undefined : byPlace));
  });
}

export function editRow(row: InsuredRow, changes: Partial<InsuredRow>): InsuredRow {
  const notes = row.notes?.filter(({ field }) => !(field in changes));
  // A pinyin that is given is for the name as it now is.
  const { suggested, spelt } = changes.pinyin === undefined ? ({} as InsuredRow) : row;
  return {
    ...row,
    ...(notes && { notes }),
    ...(spelt && { spelt: undefined }),
    ...(suggested && { suggested: { ...suggested, pinyin: '' } }),
    ...changes,
  };
}

type Party = Person & Pick<Holder, 'holderType'>;

export const isHolder = (row: Partial<InsuredRow>) => row.relationship === RELATIONSHIP.self;

const nameOf = (row: InsuredRow, holder: Party | undefined) =>
  cleanName(holder && isHolder(row) ? holder.name : row.name);

/** Notes whose each pinyin was, where a change has given its row another name. */
export function notingSpelt<Draft extends { insured: InsuredRow[]; holder?: Party }>(
  now: Draft,
  before: Draft,
): Draft {
  if (now.insured === before.insured && now.holder === before.holder) return now;
  const insured = now.insured.map((row, at) => {
    const was = before.insured[at];
    const isOwn = row.pinyin && row.pinyin !== row.suggested?.pinyin && !row.spelt;
    if (
      !isOwn ||
      was?.key !== row.key ||
      was.pinyin !== row.pinyin ||
      (was === row && !isHolder(row))
    )
      return row;
    const spelt = nameOf(was, before.holder);
    return spelt && !was.spelt && spelt !== nameOf(row, now.holder) ? { ...row, spelt } : row;
  });
  return insured.every((row, at) => row === now.insured[at]) ? now : { ...now, insured };
}

export const partsOfName = (name: string): string[] => name.match(/\p{sc=Latin}+|\p{L}/gu) ?? [];

/** A suggestion is for one name. A pinyin of the buyer's own outlasts a correction, but not another person's name. */
function pinyinFor({ pinyin, suggested, spelt }: InsuredRow, typed: string): string {
  if (pinyin && pinyin === suggested?.pinyin)
    return suggested.name === cleanName(typed) ? pinyin : '';
  if (!spelt) return pinyin;
  const [parts, others] = [partsOfName(spelt), partsOfName(typed)];
  return 2 * parts.filter((part) => others.includes(part)).length >= parts.length ? pinyin : '';
}

/**
 * A row as it counts. The holder's own has the holder's identity, and a passport that is the ID
 * needs no second number. What was typed in those places stays underneath.
 */
export function effectiveRow(row: InsuredRow, holder: Party | undefined): InsuredRow {
  const { name, idType, idNumber, birthDate, gender } = holder && isHolder(row) ? holder : row;
  const passportNumber = isPassport(idType) ? '' : row.passportNumber;
  const relationship = isCompany(holder) ? RELATIONSHIP.other : row.relationship;
  return {
    ...row,
    name,
    idType,
    idNumber,
    birthDate,
    gender,
    passportNumber,
    relationship,
    pinyin: pinyinFor(row, name),
  };
}

export const effectiveRows = (rows: InsuredRow[], holder: Party | undefined) =>
  rows.map((row) => effectiveRow(row, holder));

export const travellersOf = (draft: OrderDraft) => effectiveRows(draft.insured, draft.holder);

export type CoverRules = Partial<
  Pick<InsuranceRules, 'termMonths' | 'terms' | 'territory' | 'options' | 'ageBands'>
>;

/** A cover with what its product decides: the end of a term, which options there are, and a domestic trip's destination. */
export function fitted(
  cover: Cover,
  { termMonths, terms, territory, options }: CoverRules,
  months = termOf(cover, terms) ?? termMonths,
): Cover {
  return {
    ...cover,
    ...(months && { endDate: isDate(cover.startDate) ? termEnd(cover.startDate, months) : '' }),
    ...(territory?.join() === 'CN' && !cover.destinations[0] && { destinations: ['CN'] }),
    ...(cover.options && {
      options: cover.options.filter((one) => options?.some(({ code }) => code === one)),
    }),
  };
}

/** An invoice as it counts: made out to the holder, with what they have already given. */
export function effectiveInvoice(invoice: Invoice, holder: Partial<Holder> | undefined): Invoice {
  return {
    ...invoice,
    title: holder?.name ?? invoice.title,
    email: invoice.email || (holder?.email ?? ''),
    taxNumber:
      invoice.taxNumber || (isCompany(holder) && holder?.idType === '03' && holder.idNumber) || '',
    invoiceType: isCompany(holder) ? invoice.invoiceType : 'ordinary',
  };
}

/** The rows once the holder is not among them. The holder's place is left for someone else. */
export const withoutHolder = (rows: InsuredRow[]) =>
  rows.map((row) => (isHolder(row) ? { ...row, relationship: '' } : row));

/** The rows with the holder among them, in a place that is still blank if there is one. */
export function withHolder(rows: InsuredRow[]): InsuredRow[] {
  const blank = rows.find(({ name, idNumber }) => !name && !idNumber);
  const self = { ...(blank ?? newInsured()), relationship: RELATIONSHIP.self };
  return blank ? rows.map((row) => (row === blank ? self : row)) : [self, ...rows];
}
