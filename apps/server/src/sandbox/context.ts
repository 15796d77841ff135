import type { Context as PoliciesContext } from '../policies/context';

/** Fills an empty sandbox with made-up business. */
export interface Filler {
  /** Refuses, or ends as soon as it has begun. `leftOut` ends with it, and says what the products did not allow. */
  start: (everydaySales?: number) => Promise<{ leftOut: Promise<string[]> }>;
}

export interface Context extends PoliciesContext {
  filler: Filler;
}
