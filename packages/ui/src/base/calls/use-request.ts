import type { Call } from '@baodan/api-client';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useApi, type Api } from '../provider/use-api';
import { Declined, toFailure, type Failure } from './failure';
import { latestOnly } from './latest-only';

export interface Answer<Value> {
  /** While `loading`, this is the answer to the question before. */
  value: Value | undefined;
  failure: Failure | undefined;
  loading: boolean;
  askAgain: () => void;
  /** For what a person asks by pressing. It does nothing while the last is under way, so a double press is one. */
  run: (work: () => Promise<unknown>) => void;
}

type Ask<Value> = (signal: AbortSignal) => Promise<Value>;

interface Outcome<Value> {
  ask?: unknown;
  tries: number;
  value?: Value;
  failure?: Failure | undefined;
  isRunning?: boolean;
}

/** Asks whenever `ask` changes, and without one only by `run`. A late answer never replaces a newer one. */
export function useRequest<Value>(ask?: Ask<Value>): Answer<Value>;
/** Makes a call whenever its input or the language changes. With no input nothing is asked. `through` has a login of its own. */
export function useRequest<In extends object, Out>(
  call: Call<In, Out>,
  input: NoInfer<In> | undefined,
  through?: Api,
): Answer<Out>;
export function useRequest<Value>(
  question?: Ask<Value> | Call<object, Value>,
  input?: object,
  through?: Api,
): Answer<Value> {
  const own = useApi();
  const api = through ?? own;
  const json = JSON.stringify(input) as string | undefined;
  const ask = useMemo((): Ask<Value> | undefined => {
    if (typeof question !== 'object') return question;
    if (!api) throw new Error('There is no client.');
    return json ? (signal) => api(question, JSON.parse(json) as object, { signal }) : undefined;
  }, [api, question, json]);

  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<Outcome<Value>>({ tries });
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

  const isPressed = useRef(false);
  function run(work: () => Promise<unknown>) {
    if (isPressed.current) return;
    const note = (isRunning: boolean, failure?: Failure) => {
      isPressed.current = isRunning;
      setLast((before) => ({ ...before, isRunning, failure }));
    };
    note(true);
    work().then(
      () => note(false),
      (error: unknown) => note(false, error instanceof Declined ? undefined : toFailure(error)),
    );
  }

  const isCurrent = last.ask === ask && last.tries === tries;
  return {
    value: ask && last.value,
    failure: isCurrent ? last.failure : undefined,
    loading: Boolean(isCurrent ? last.isRunning : ask),
    askAgain: () => setTries(tries + 1),
    run,
  };
}
