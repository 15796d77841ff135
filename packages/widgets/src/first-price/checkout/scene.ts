import type { InsuranceRules, Plan, Quote } from '@baodan/api-client';
import type { Cover, Period } from '@baodan/validators';
import type { Scene } from '../placeholder';
import type { Traveller } from './opening';
import type { CHINESE } from './words.baked';

export type CheckoutScene = Scene<keyof (typeof CHINESE)[1]>;

/** A checkout's first step, with as much as the server has said so far. */
export interface FirstStep extends CheckoutScene {
  rules: InsuranceRules;
  cover: Cover;
  /** The cover's dates, if they can be insured. */
  period: Period | undefined;
  party: Traveller[];
  plans: Plan[] | undefined;
  arePlansStale: boolean;
  chosen: Plan | undefined;
  quote: Quote | undefined;
  /** What the buyer last put in the control for a path of the draft. */
  typed: (path: string) => string | undefined;
}
