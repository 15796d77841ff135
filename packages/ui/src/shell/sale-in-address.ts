import { useEffect, useRef } from 'react';
import { useLatest } from '../controls/use-latest';
import { tripFromQuery, tripToQuery } from '../order/hosted';
import { advance, goTo } from '../order/navigate';
import { hasUnsavedTyping } from '../order/run-sale';
import type { Opening } from '../order/sale';
import { stepsFor, type Step } from '../order/steps';
import { useSale, useSaleState } from '../order/use-sale';

/** The sale that an address stands for. A link to a saved order has its id and token after the #. */
export function openingIn(query: URLSearchParams, hash: string): Opening {
  const [, policyId, orderToken] = /^#order=(\w+)\.([\w-]+)$/.exec(hash) ?? [];
  const order = policyId ? { policyId, orderToken } : query.has('saved') ? 'remembered' : undefined;
  return { prefill: tripFromQuery(query), order, isHosted: query.has('return') || undefined };
}

/** Keeps a sale's step and trip in the address, so that it can be shared and reloaded, and Back and Forward move through it. */
export function useSaleInAddress(
  query: URLSearchParams,
  setQuery: (query: URLSearchParams, options: { replace: boolean }) => void,
): void {
  const sale = useSale();
  const state = useSaleState((all) => all);
  const latest = useLatest({ query, setQuery });
  const asked = (query.get('step') ?? 'plan') as Step;
  const { offer, draft, step, saved, price } = state ?? {};
  const isSettled = Boolean(offer) && !price?.loading;
  const trip = offer && draft && JSON.stringify(tripToQuery(draft, offer));
  const isSaved = Boolean(saved);
  const last = useRef<{ asked?: Step; step?: Step }>({});

  // The browser asks before what was typed is lost, but only if a link is left to it and not to the router.
  useEffect(() => {
    if (!sale) return;
    const leaveToBrowser = (event: Event) =>
      (event.target as Element).closest('a[href]') &&
      hasUnsavedTyping(sale) &&
      event.stopPropagation();
    const places = [...document.querySelectorAll('header, nav')];
    for (const place of places) place.addEventListener('click', leaveToBrowser);
    return () => places.forEach((place) => place.removeEventListener('click', leaveToBrowser));
  }, [sale]);

  useEffect(() => {
    const now = sale?.store.getState();
    // A draft is priced again as it is saved, and a reload meanwhile must find it.
    const isJustSaved =
      isSaved && asked === last.current.asked && !latest.current.query.has('saved');
    if (!sale || !now?.offer || !trip || !(isSettled || isJustSaved)) return;
    const steps = stepsFor(now.offer);
    const isFirst = !last.current.asked;
    const isTurned = asked !== last.current.asked;
    // A paid order goes nowhere, and only a press of the buyer's own places one.
    if (isTurned && now.step !== 'result' && steps.includes(asked)) {
      if (steps.indexOf(asked) < steps.indexOf(now.step) && !(isFirst && isSaved))
        goTo(sale, asked);
      else if (
        steps.indexOf(asked) > steps.indexOf(now.step) &&
        now.price.quote &&
        (now.step !== 'details' || (now.saved?.draft === now.draft && !now.saved.isDraft))
      )
        advance(sale);
    }

    const reached = sale.store.getState().step;
    const next = new URLSearchParams(latest.current.query);
    for (const [name, value] of Object.entries({
      ...(JSON.parse(trip) as object),
      step: reached,
      saved: isSaved ? '1' : '',
    })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    const isNewStep = !isTurned && reached !== last.current.step && reached !== 'result';
    last.current = { asked: reached, step: reached };
    if (next.toString() !== latest.current.query.toString() || location.hash)
      latest.current.setQuery(next, { replace: !isNewStep });
  }, [sale, asked, step, trip, isSaved, isSettled, latest]);
}
