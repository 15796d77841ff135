import type { Call, CallOptions } from '@baodan/api-client';
import { useMemo } from 'react';
import { useSettings } from './settings';

/** Makes a call in the current language. A refusal is the component's to show. */
export type Api = <In extends object, Out>(
  call: Call<In, Out>,
  input: NoInfer<In> & { formEncode?: boolean },
  options?: CallOptions,
) => Promise<Out>;

/** The server, if the provider has a client for one. */
export function useApi(): Api | undefined {
  const { client, language } = useSettings();
  return useMemo(
    () =>
      client &&
      (((call, input, options) =>
        client.call(call, input, { language, quiet: 'refusals', ...options })) satisfies Api),
    [client, language],
  );
}
