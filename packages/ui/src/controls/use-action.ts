import { useRef, useState } from 'react';
import { toFailure, type Failure } from '../order/failure';

export interface Action {
  /** Does nothing while the last is still under way, so a double press is one. */
  run: (work: () => Promise<unknown>) => void;
  busy: boolean;
  failure: Failure | undefined;
}

/** Something that a person asks for by pressing, and what came of it. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, failure: undefined });
  const isBusy = useRef(false);
  function run(work: () => Promise<unknown>) {
    if (isBusy.current) return;
    isBusy.current = true;
    setState({ busy: true, failure: undefined });
    void work()
      .then(() => undefined, toFailure)
      .then((failure) => {
        isBusy.current = false;
        setState({ busy: false, failure });
      });
  }
  return { ...state, run };
}
