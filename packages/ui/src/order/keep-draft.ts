import { saveDraft } from '@baodan/api-client';
import { NO_QUOTE } from './hosted';
import { refreshPrices } from './quote';
import { rememberOrder } from './remembered-order';
import type { Sale } from './sale';
import { toOrderBody } from './wire';

/** Keeps the sale on the server as it stands, and gives the link that opens it. */
export async function keepDraft(sale: Sale): Promise<string> {
  const { store, client, settings, idempotencyKey } = sale;
  const { draft, saved, language, offer, price } = store.getState();
  const body = toOrderBody(
    draft,
    settings,
    { policyId: saved?.policyId, totalPremium: 0 },
    offer?.rules,
  );
  const { content, orderToken } = await client.send(saveDraft, body, {
    language,
    idempotencyKey,
    orderToken: saved?.orderToken,
    quiet: true,
  });
  const handle = { policyId: content.policyId, orderToken };
  rememberOrder(sale, handle);
  sale.lanes.watch.cancel();
  store.setState({ saved: { ...handle, draft, quote: price.quote ?? NO_QUOTE, isDraft: true } });
  // A new revision has lost any adjustment of its price.
  refreshPrices(sale);
  return content.url;
}
