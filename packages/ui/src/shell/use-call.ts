import type { Call } from '@baodan/api-client';
import { useMemo } from 'react';
import { useAnswer, type Answer } from '../order/use-answer';
import { useApi, type Api } from '../provider/use-api';

/** An app always has a server. */
export function useServer(): Api {
  const api = useApi();
  if (!api) throw new Error('There is no client.');
  return api;
}

/** The answer to a call, asked again when its input or the language changes. With no input nothing is asked. */
export function useCall<In extends object, Out>(
  call: Call<In, Out>,
  input: NoInfer<In> | undefined,
): Answer<Out> {
  const api = useServer();
  const json = JSON.stringify(input) as string | undefined;
  return useAnswer(
    useMemo(
      () =>
        json ? (signal: AbortSignal) => api(call, JSON.parse(json) as In, { signal }) : undefined,
      [api, call, json],
    ),
  );
}
