import type { Offer } from './offer';

export type Step = 'plan' | 'notices' | 'details' | 'pay' | 'result';

/** The steps that the buyer goes through. The result follows the last. */
export function stepsFor({ documents }: Pick<Offer, 'documents'>): Step[] {
  return documents.length > 0 ? ['plan', 'notices', 'details', 'pay'] : ['plan', 'details', 'pay'];
}

/** The step on which the value at a path of the draft is entered. */
export function stepOf(path: string): Step {
  if (path.startsWith('agreedDocumentIds')) return 'notices';
  return /^(?:holder|insured\[)/.test(path) ? 'details' : 'plan';
}
