import type { Prefill } from '@baodan/ui';
import { useSale, useSaleState } from '@baodan/ui/internal';
import { useEffect, useState } from 'react';
import type { ElementProps } from '../link';

import { useMisuse } from './use-misuse';

/** The element in which the value at a path of the draft is entered. */
const PARTS: [RegExp, string][] = [
  [/beneficiaries/, 'beneficiary-table'],
  [/^insured\[/, 'insured-table'],
  [/^(?:cover|insured)/, 'cover-form'],
  [/^planCode/, 'plan-picker'],
  [/^holder/, 'holder-form'],
  [/^(?:agreed|particulars)/, 'notice-reader'],
  [/^payment/, 'payment'],
];

const CHECK_AFTER_MS = 1_000;

/** Only the page's developer reads these, so their code waits until the buyer has what they need. */
function usePrefillMistakes(prefill: unknown): string[] | undefined {
  const [code, setCode] = useState<typeof import('./prefill-mistakes')>();
  const isDue = useSaleState(({ offer, unpriced, failure }) =>
    Boolean(prefill && (offer ?? unpriced ?? failure)),
  );
  useEffect(() => {
    if (!isDue) return;
    const load = () => void import('./prefill-mistakes').then(setCode, () => undefined);
    const timer = setTimeout(load, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isDue]);
  return code?.mistakesIn(prefill);
}

/** Mistakes that do not stop a sale from being shown. */
export function useSaleMisuse({ container: { host }, prefill, given }: ElementProps): void {
  const { planCode } = (prefill ?? {}) as Prefill;
  const plans = useSaleState(({ offer }) => offer?.plans)?.map((plan) => plan.planCode);
  const path = useSaleState(({ wanted }) => wanted?.path) ?? '';
  const part = useSale()?.isPaged ? undefined : PARTS.find(([pattern]) => pattern.test(path))?.[1];
  useMisuse(host, usePrefillMistakes(prefill)?.slice(0, 5).join(' '));
  useMisuse(
    host,
    planCode &&
      plans?.includes(planCode) === false &&
      `prefill.planCode must be one of ${plans.join(', ')}.`,
  );
  useMisuse(host, given && 'Its value can only be read. Set prefill instead.');
  useMisuse(
    host,
    part &&
      !host.querySelector(`baodan-${part}`) &&
      `The buyer cannot go on without a <baodan-${part}>. Put one inside it.`,
  );
}
