import { LIMITS } from '../constants';
import { error, type Problem } from '../problem';

/** A product that insures no people has a `maxInsured` of 0. */
export function checkHeadcount(
  count: number,
  maxInsured: number = LIMITS.maxInsured,
  minInsured = 1,
): Problem | undefined {
  if (maxInsured === 0) return count > 0 ? error('insured.notTaken') : undefined;
  if (count === 0) return error('insured.required');
  if (count < minInsured) return error('insured.tooFew', { min: minInsured });
  if (count > maxInsured) return error('insured.tooMany', { max: maxInsured });
}

/** Deleting people needs some to be selected. */
export function checkSelection(count: number): Problem | undefined {
  if (count === 0) return error('insured.noneSelected');
}
