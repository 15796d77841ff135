import type { Happening } from '@baodan/api-client';
import { version } from '../../../package.json';
import type { Sale } from '../sale';
import type { SaleState } from '../sale-state';
import { happenings, isRepeat } from './happenings';
import { outboxFor } from './outbox';

/** Past this, only what bears on consent is recorded. */
const MOST_EVENTS = 2_000;
const CAN_BE_SPARED: Happening['kind'][] = ['changed', 'plans', 'price'];

const VISIT = /* @__PURE__ */ Math.random().toString(36).slice(2, 12);
let eventsMade = 0;

function recordState(sale: Sale, now: SaleState, at: number): void {
  const { trail, isPaged } = sale;
  const { events, last: before } = trail;
  const outbox = outboxFor(sale);
  // The sale has taken over from one with other settings.
  if (trail.outbox && trail.outbox !== outbox) trail.outbox.handTo(outbox);
  Object.assign(trail, { last: now, outbox });

  const order = now.saved && { policyId: now.saved.policyId, orderToken: now.saved.orderToken };
  // An order that is placed anew from the details of another rests on the same reading.
  if (order && order.policyId !== before?.saved?.policyId) outbox.address(order, events);

  function add(happening: Happening, time = at) {
    if (isRepeat(happening, events)) return;
    if (events.length >= MOST_EVENTS && CAN_BE_SPARED.includes(happening.kind)) return;
    const event = {
      ...happening,
      id: `${VISIT}-${++eventsMade}`,
      at: time,
      language: now.offer?.language ?? now.language,
      release: version,
    };
    events.push(event);
    outbox.post({ event, order });
  }
  if (now.saving && !before?.saving) trail.submittedAt = at;
  if (order && before?.saving && now.saved !== before.saved)
    add({ kind: 'submitted' }, trail.submittedAt);
  for (const happening of happenings(now, before, isPaged)) add(happening);
}

/**
 * Turns the states that a sale has been through into events, and sends them once it has an order. So it
 * cannot see a partner's page or a password, and a visit that buys nothing leaves no trail on the server.
 */
export function recordSale(sale: Sale): void {
  for (const [state, at] of sale.trail.backlog.splice(0)) recordState(sale, state, at);
}
