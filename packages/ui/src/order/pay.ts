import {
  getPaymentStatus,
  getPolicyResult,
  PAYMENT_POLLING,
  poll,
  startPayment,
  WAITING_POLLING,
  type Call,
  type OrderKey,
} from '@baodan/api-client';
import type { PaymentRequest, StartedPayment } from './pay-function';
import { emit, report, type Sale } from './sale';

// Outlasts a payment code. Asking for a new code, or pressing "I have paid", starts afresh.
const WHILE_A_CODE_LASTS = { ...WAITING_POLLING, tries: 100 };

function ask<Content>(sale: Sale, call: Call<OrderKey, Content>, signal?: AbortSignal) {
  const { saved, language } = sale.store.getState();
  const options = { orderToken: saved?.orderToken, language, signal, quiet: true };
  return sale.client.send(call, { policyId: saved?.policyId ?? '' }, options);
}

async function waitFor<Content>(
  sale: Sale,
  call: Call<OrderKey, Content>,
  slowly: typeof WAITING_POLLING,
  signal: AbortSignal,
) {
  const once = () => ask(sale, call, signal);
  return (await poll(once, PAYMENT_POLLING, signal)) ?? poll(once, slowly, signal);
}

/** Follows a saved order until it is paid and then until it is issued. */
export function watchOrder(sale: Sale): void {
  const { store, lanes, settings } = sale;
  const { saved, step, policy } = store.getState();
  if (!saved || policy) return;
  const order = { policyId: saved.policyId, reference: settings.reference };
  const fail = (error: unknown) => store.setState({ failure: report(sale, error) });

  if (step === 'result') {
    return lanes.watch.run(
      (signal) => waitFor(sale, getPolicyResult, WAITING_POLLING, signal),
      (reply) => {
        if (!reply) return;
        store.setState({ policy: reply.content });
        emit(sale, { type: 'issued', detail: { ...order, policyNo: reply.content.policyNo } });
      },
      fail,
    );
  }
  lanes.watch.run(
    (signal) => waitFor(sale, getPaymentStatus, WHILE_A_CODE_LASTS, signal),
    (reply) => {
      if (!reply) return;
      // What was paid for is what was last saved, even if the buyer has since gone back to edit.
      const { draft, quote } = store.getState().saved ?? saved;
      lanes.quote.cancel();
      store.setState({ step: 'result', draft, price: { quote }, failure: undefined });
      emit(sale, { type: 'paid', detail: order });
      watchOrder(sale);
    },
    fail,
  );
}

function untilPaid({ store }: Sale): Promise<void> {
  return new Promise((resolve) => {
    const stop = store.subscribe(({ step }) => {
      if (step !== 'result') return;
      stop();
      resolve();
    });
  });
}

export async function payOrder(sale: Sale, { payMethod }: PaymentRequest): Promise<StartedPayment> {
  const { saved, language } = sale.store.getState();
  try {
    const request = { policyId: saved?.policyId ?? '', payMethod };
    const attempt = await sale.client.call(startPayment, request, { language });
    return { ...attempt, paid: untilPaid(sale), check: () => watchOrder(sale) };
  } catch (error) {
    report(sale, error);
    throw error;
  } finally {
    // Also after a refusal, since "already paid" is one.
    watchOrder(sale);
  }
}

/** A link to the PDF expires, so a page that was left open asks for a new one. */
export async function renewPdfUrl(sale: Sale): Promise<string | undefined> {
  return (await ask(sale, getPolicyResult)).content.pdfUrl;
}
