import type { Client, ClientOptions } from '@baodan/api-client';
import { createStore } from 'zustand/vanilla';
import { pageRecorder } from '../order/trail/page-recorder';
import type { AppConfig } from './config';
import { appLanguage } from './language';

export const requestsUnderWay = createStore(() => 0);

const count = (change: number) => requestsUnderWay.setState((now) => now + change, true);

/** An app's client, which follows its configuration and language and keeps its spinner up to date. */
export function appClient(
  createClient: (options: ClientOptions) => Client,
  { apiOrigin = '', credentialsInBody, paths = {} }: AppConfig,
  options: Partial<ClientOptions> = {},
): Client {
  const client = createClient({
    baseUrl: apiOrigin,
    credentialsInBody,
    language: appLanguage.getState,
    recorder: pageRecorder,
    ...options,
  });
  const send: Client['send'] = (call, ...rest) => {
    const [path] = call.paths;
    // Nobody waits for the trail or the replay.
    const weight = path.startsWith('/api_record/') ? 0 : 1;
    count(weight);
    return client
      .send({ ...call, paths: [paths[path] ?? path] }, ...rest)
      .finally(() => count(-weight));
  };
  return { send, call: async (...request) => (await send(...request)).content };
}
