import type { AgeBand } from '@baodan/api-client';
import {
  fullYears,
  ID_TYPE,
  isDate,
  isPassport,
  RELATIONSHIP,
  type Holder,
  type IsoDate,
  type Person,
  type Traveller,
  type Trip,
} from '@baodan/validators';

export interface InsuredRow extends Traveller {
  /** Tells rows apart while they are edited. */
  key: string;
  /** What the row is priced as until its birth date is known. */
  ageBand?: string | undefined;
}

/** Everything that the buyer has chosen or typed. */
export interface OrderDraft {
  cover: Trip;
  planCode: string;
  agreedDocumentIds: string[];
  holder: Holder;
  insured: InsuredRow[];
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
};

let rowsMade = 0;

export function newInsured(known: Partial<InsuredRow> = {}): InsuredRow {
  const blank = { ...NOBODY, pinyin: '', passportNumber: '', relationship: '' };
  return { ...blank, ...known, key: `row-${++rowsMade}` };
}

export const isHolder = (row: InsuredRow) => row.relationship === RELATIONSHIP.self;

/**
 * The rows as they count. The holder's own has the holder's identity, and a passport that is the ID
 * needs no second number. What was typed in those places stays underneath.
 */
export function effectiveRows(rows: InsuredRow[], holder: Person | undefined): InsuredRow[] {
  return rows.map((row) => {
    const { name, idType, idNumber, birthDate, gender } = holder && isHolder(row) ? holder : row;
    const passportNumber = isPassport(idType) ? '' : row.passportNumber;
    return { ...row, name, idType, idNumber, birthDate, gender, passportNumber };
  });
}

export const travellersOf = (draft: OrderDraft) => effectiveRows(draft.insured, draft.holder);

export function adultBand(bands: AgeBand[]): AgeBand | undefined {
  return bands.find(({ maxYears }) => maxYears >= 18) ?? bands.at(-1);
}

/** By age where the birth date gives one that the product has, and otherwise as the buyer said. */
export function bandOf(row: InsuredRow, bands: AgeBand[], on: IsoDate): AgeBand | undefined {
  const age = isDate(row.birthDate) ? fullYears(row.birthDate, on) : NaN;
  return (
    bands.find(({ minYears, maxYears }) => age >= minYears && age <= maxYears) ??
    bands.find(({ code }) => code === row.ageBand) ??
    adultBand(bands)
  );
}

/** The day on which ages are counted. */
export function ageDate(cover: Trip, today: IsoDate): IsoDate {
  return isDate(cover.startDate) ? cover.startDate : today;
}
