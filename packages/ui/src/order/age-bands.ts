import type { AgeBand } from '@baodan/api-client';
import { fullYears, isDate, type IsoDate, type Trip } from '@baodan/validators';

/** What someone's band goes by. */
export interface Aged {
  birthDate: string;
  ageBand?: string | undefined;
}

export function adultBand(bands: AgeBand[]): AgeBand | undefined {
  return bands.find(({ maxYears }) => maxYears >= 18) ?? bands.at(-1);
}

/** By age where the birth date gives one that the product has, and otherwise as the buyer said. */
export function bandOf(row: Aged, bands: AgeBand[], on: IsoDate): AgeBand | undefined {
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
