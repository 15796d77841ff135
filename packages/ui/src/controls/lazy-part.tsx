import { INTERFACE } from '@baodan/validators';
import type { ComponentType } from 'react';
import { CodeNotLoaded } from '../base/calls/failure';
import { useRequest } from '../base/calls/use-request';
import { FailureNote } from './FailureNote';
import { Spinner } from './Spinner';
import { Soft } from './layout';
import { useText } from './texts';

/** Fetches code that is split off. A download that fails, or takes two minutes, can be tried again. */
export function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const fail = (cause: unknown) => reject(new CodeNotLoaded(String(cause)));
    const timer = setTimeout(fail, INTERFACE.chunkTimeoutMs, 'Timed out');
    void load()
      .then(resolve, fail)
      .finally(() => clearTimeout(timer));
  });
}

const companions: (() => Promise<unknown>)[] = [];

/** No part is shown before this has come too. The elements fetch their later words so. */
export const fetchWithParts = (load: () => Promise<unknown>) => void companions.push(load);

/**
 * A component whose code is fetched when it is first shown, or at `preload`. It is not React's `lazy`,
 * which remembers a failure for good and takes the whole page down with it.
 */
export function lazyPart<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let loaded: { Part: ComponentType<Props> } | undefined;
  async function fetchPart() {
    const [Part] = await Promise.all([loadCode(load), ...companions.map(loadCode)]);
    return (loaded = { Part });
  }

  function LazyPart(props: Props) {
    const t = useText();
    const { failure, askAgain } = useRequest(loaded ? undefined : fetchPart);
    if (loaded) return <loaded.Part {...props} />;
    if (failure) return <FailureNote failure={failure} onRetry={askAgain} />;
    return (
      <Soft role="status">
        <Spinner /> {t('loading')}
      </Soft>
    );
  }
  return Object.assign(LazyPart, { preload: () => void fetchPart().catch(() => undefined) });
}
