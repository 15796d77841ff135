import { useEffect, useState } from 'react';
import { toFailure, type Failure } from '../order/failure';
import { useLane } from '../order/use-lane';
import type { Pay, PaymentRequest, StartedPayment } from '../order/pay-function';

export type PaymentState =
  | { status: 'idle' | 'starting' | 'paid' }
  | { status: 'waiting' | 'expired'; started: StartedPayment }
  | { status: 'failed'; failure: Failure };

/** One payment at a time, from its start to its end. */
export function usePayment(pay: Pay | undefined, onPaid: (() => void) | undefined) {
  const [state, setState] = useState<PaymentState>({ status: 'idle' });
  const lane = useLane();

  useEffect(() => {
    if (state.status !== 'waiting' || !state.started.expiresAt) return;
    // A timer cannot wait longer than 24 days, and fires at once if asked to.
    const left = Math.min(Date.parse(state.started.expiresAt) - Date.now(), 2 ** 31 - 1);
    const timer = setTimeout(() => setState({ ...state, status: 'expired' }), left);
    return () => clearTimeout(timer);
  }, [state]);

  function start(request: PaymentRequest) {
    if (!pay) return;
    setState({ status: 'starting' });
    lane.run(
      async (signal) => {
        const started = await pay(request);
        if (!signal.aborted) setState({ status: 'waiting', started });
        // Still awaited once expired or closed: the money may have left in the last second.
        await started.paid;
      },
      () => {
        setState({ status: 'paid' });
        onPaid?.();
      },
      (error) => setState({ status: 'failed', failure: toFailure(error) }),
    );
  }

  return { state, start };
}
