import { cleanCode } from '../text/clean';
import type { ListOptions } from './types';

export type FindOccupation = (text: string) => string | undefined;

/** Finds an occupation's code from its code, with or without leading zeros, or from its name. */
export function occupationFinder({ occupations, otherNames }: ListOptions): FindOccupation {
  // null marks a key that two occupations share.
  const codes = new Map<string, string | null>();
  const keyOf = (text: string) => cleanCode(text).toLowerCase();
  for (const { code, name } of [
    ...(occupations?.values() ?? []),
    ...(otherNames?.values() ?? []),
  ]) {
    for (const key of [code.replace(/^0+/, ''), name, code + name].map(keyOf)) {
      codes.set(key, codes.has(key) && codes.get(key) !== code ? null : code);
    }
  }
  return (text: string): string | undefined =>
    occupations?.has(text) ? text : (codes.get(keyOf(text)) ?? undefined);
}
