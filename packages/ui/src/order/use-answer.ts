import { useEffect, useState } from 'react';
import { toFailure, type Failure } from './failure';
import { latestOnly } from './latest-only';

export interface Answer<Value> {
  /** While `loading`, this is the answer to the question before. */
  value: Value | undefined;
  failure: Failure | undefined;
  loading: boolean;
  askAgain: () => void;
}

/** Asks whenever `ask` changes. A late answer never replaces a newer one. */
export function useAnswer<Value>(
  ask: ((signal: AbortSignal) => Promise<Value>) | undefined,
): Answer<Value> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{
    ask?: unknown;
    tries?: number;
    value?: Value;
    failure?: Failure;
  }>({});
  useEffect(() => {
    if (!ask) return;
    const lane = latestOnly();
    lane.run(
      ask,
      (value) => setLast({ ask, tries, value }),
      (error) => setLast({ ask, tries, failure: toFailure(error) }),
    );
    return () => lane.cancel();
  }, [ask, tries]);

  const isCurrent = last.ask === ask && last.tries === tries;
  return {
    value: ask && last.value,
    failure: isCurrent ? last.failure : undefined,
    loading: Boolean(ask) && !isCurrent,
    askAgain: () => setTries(tries + 1),
  };
}
