import { countVisit, type Visit } from '@baodan/api-client';
import { readStored, writeStored } from '../../base/tab-storage';
import type { Sale } from '../sale';
import type { SaleState } from '../sale-state';

const STEPS: Visit['step'][] = ['priced', 'agreed'];

/** Adds the buyer to the broker's funnel, once for each step. The server counts the order and its payment. */
export function countSteps({ client, settings, opening, trail }: Sale, state: SaleState): void {
  const { product: productCode, channel: channelId, seller: sellerId, sign } = settings;
  const { offer, price, draft, saved } = state;
  // The tab keeps how far it has counted, so that a reload or the next page does not count again.
  const key = `baodan:counted:${productCode}:${channelId || sellerId}`;
  if (saved && !saved.isDraft) {
    trail.counted = STEPS.length;
    return void writeStored(key, undefined);
  }
  if (!price.quote) return;
  const hasAgreed = offer?.rules.mandatoryMaterialIds.every(
    (id) =>
      draft.agreedDocumentIds.includes(id) ||
      offer.documents.some((one) => one.materialId === id && one.isDeclaration),
  );
  // The page that handed the sale over, or saved its draft, has counted the price.
  const elsewhere = Number(Boolean(opening?.returnUrl ?? saved));
  const from = Math.max(trail.counted ?? 0, readStored<number>(key) ?? 0, elsewhere);
  for (const step of STEPS.slice(from, hasAgreed ? 2 : 1)) {
    writeStored(key, (trail.counted = STEPS.indexOf(step) + 1));
    // With a token of its own, it names no login.
    const options = { token: 'null', quiet: true, keepalive: true };
    client
      .call(countVisit, { step, productCode, channelId, sellerId, sign }, options)
      .catch(() => undefined);
  }
}
