import { useState } from 'react';
import { readStored } from '../base/tab-storage';
import type { OrderDraft } from '../order/draft';
import { tripFromQuery } from '../order/hosted';
import { storageKeyOf } from '../order/remembered-order';
import { typingIn } from '../order/run-sale';
import type { Opening } from '../order/sale';
import type { OrderSettings } from '../order/wire';
import type { SaleWork } from '../order/work/keep-sale';
import { allKeptWork } from '../order/work/work-store';
import { orderIn } from './order-in';

export const newSaleId = () => Math.random().toString(36).slice(2, 10);

const isBegun = (draft: OrderDraft) =>
  Boolean(typingIn(draft)) || draft.agreedDocumentIds.length + draft.cover.destinations.length > 0;

/**
 * The sale that someone left for a moment. A buyer has one, whichever product they come back to. A seller
 * has one for each product, and it is over once it is saved: the next is another client's.
 */
function leftSale(settings: OrderSettings, isBuyer: boolean): Pick<Opening, 'id' | 'earlier'> {
  const keyOf = (product: string) => storageKeyOf({ ...settings, product }, '');
  const [before = '', after = ''] = keyOf('\n').split('\n');
  const own = keyOf(settings.product);
  const [latest] = allKeptWork<SaleWork>(isBuyer ? before : own).filter(
    ({ name }) => name.slice(before.length).replace(/^[^:]*|[^:]*$/g, '') === after,
  );
  if (!latest || !isBegun(latest.work.draft) || (!isBuyer && latest.work.isSaved))
    return { id: newSaleId() };
  const id = latest.name.startsWith(own) ? latest.name.slice(own.length) : newSaleId();
  return { id, earlier: latest.work.draft };
}

function openingIn(
  query: URLSearchParams,
  hash: string,
  settings: OrderSettings,
  isBuyer: boolean,
): Opening {
  const order = orderIn(hash);
  // Addresses from before sales had ids.
  const isFormer = query.has('saved') && readStored(storageKeyOf(settings, 0));
  const id = order ? newSaleId() : (query.get('sale') ?? (isFormer ? '0' : undefined));
  return {
    ...(id ? { id } : leftSale(settings, isBuyer)),
    order,
    prefill: tripFromQuery(query),
    returnUrl: query.get('return') ?? undefined,
  };
}

/** The sale that an address stands for. It is another once Back, or a link, leads to another's address. */
export function useOpening(
  query: URLSearchParams,
  hash: string,
  settings: OrderSettings,
  isBuyer: boolean,
): Opening {
  const [id, { product }] = [query.get('sale'), settings];
  const open = () => ({ id, hash, product, opening: openingIn(query, hash, settings, isBuyer) });
  const [last, setLast] = useState(open);
  if (last.id === id && last.hash === hash && last.product === product) return last.opening;
  const isOther = orderIn(hash) ? hash !== last.hash : id && id !== last.opening.id;
  const next = isOther || last.product !== product ? open() : { ...last, id, hash };
  setLast(next);
  return next.opening;
}
