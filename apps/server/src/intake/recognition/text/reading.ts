import { lowestConfidence, textOf, type Character } from './line';

/** What a field seems to say. */
export interface Reading {
  value: string;
  /** From 0 to 1. */
  confidence: number;
}

export type Readings<Field extends string> = Record<Field, Reading>;

const SURE = 0.65;

export const UNREAD: Reading = { value: '', confidence: 0 };

export const isSure = ({ confidence }: Reading) => confidence >= SURE;

export const readingOf = (characters: Character[], value = textOf(characters)): Reading =>
  value ? { value, confidence: lowestConfidence(characters) } : UNREAD;

/** For a value that something else on the document bears out. */
export const confirmed = (value: string): Reading => ({ value, confidence: 1 });

/** Never sure, however clearly it was seen, yet still comparable with other readings. */
export const doubted = ({ value, confidence }: Reading): Reading => ({
  value,
  confidence: confidence / 2,
});

export const doubtedUnless = (isSound: boolean, reading: Reading) =>
  isSound ? reading : doubted(reading);

export const mostConfident = (readings: Reading[]): Reading =>
  readings.filter(({ value }) => value).sort((a, b) => b.confidence - a.confidence)[0] ?? UNREAD;

/** The better of two readings of a field. Unless it is confirmed, a quarrel puts it in doubt. */
export function betterOf(one: Reading, other: Reading): Reading {
  const best = mostConfident([one, other]);
  const rival = best === one ? other : one;
  const isDisputed =
    rival.value !== best.value &&
    (isSure(rival) || (best.confidence < 1 && rival.value.length > best.value.length));
  return doubtedUnless(!isDisputed, best);
}

const VERY_SURE = 0.8;

/** For a first reading that was already many: a check or a very sure echo lifts its doubt, and luck does not. */
export function betterButDoubted(first: Reading, second: Reading): Reading {
  const best = betterOf(first, second);
  const isEchoed = second.value === first.value && second.confidence >= VERY_SURE;
  return doubtedUnless(!first.value || isSure(first) || isEchoed || best.confidence === 1, best);
}

/** The form that callers get: each field's value, and the names of those that are not sure. */
export function withDoubts(readings: Readings<string>): Record<string, string | string[]> {
  const fields = Object.entries(readings);
  return {
    ...Object.fromEntries(fields.map(([field, { value }]) => [field, value])),
    doubtful: fields.filter(([, reading]) => !isSure(reading)).map(([field]) => field),
  };
}
