import type { Call } from '@baodan/api-client';
import { useRequest, useServer, type Answer } from '@baodan/ui/internal/shell';
import { useMemo } from 'react';

/** For what a list can do without. It shows no spinner and no notice, since another back end may lack the call. */
export function useExtra<In extends object, Out>(
  call: Call<In, Out>,
  input: NoInfer<In> | false,
): Answer<Out> {
  const [api, json] = [useServer(), input && JSON.stringify(input)];
  return useRequest(
    useMemo(() => {
      if (!json) return undefined;
      return (signal: AbortSignal) => api(call, JSON.parse(json) as In, { signal, quiet: true });
    }, [api, call, json]),
  );
}
