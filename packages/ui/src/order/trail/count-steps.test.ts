import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { OFFER } from '../../stories/sample-offer';
import { EMPTY_DRAFT } from '../draft';
import { createSale } from '../sale';
import { countSteps } from './count-steps';

const priced = (totalPremium) => ({ offer: OFFER, price: { quote: { totalPremium } } });
const AGREED = { draft: { ...EMPTY_DRAFT, agreedDocumentIds: OFFER.rules.mandatoryMaterialIds } };

let sent;

beforeEach(() => {
  const stored = new Map();
  sent = [];
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

/** One page of the tab, whose simulated server fails every call. Gives the steps that it counted. */
function visit(states, opening?) {
  const call = (_, input) => Promise.reject(new Error(String(sent.push(input))));
  const sale = { ...createSale({ call }, { product: 'SAMPLE', channel: '7' }, true), opening };
  const from = sent.length;
  for (const state of states) {
    sale.store.setState(state);
    countSteps(sale, sale.store.getState());
  }
  return sent.slice(from).map(({ step }) => step);
}

test('a buyer counts once at each step, through new prices, second thoughts and a reload', () => {
  expect(visit([{ offer: OFFER }, priced(10), priced(20)])).toEqual(['priced']);
  expect(visit([priced(30), AGREED, { draft: EMPTY_DRAFT }, AGREED])).toEqual(['agreed']);
  expect(sent[0]).toEqual({ step: 'priced', productCode: 'SAMPLE', channelId: '7' });
});

test('after an order, the tab’s next sale is another buyer', () => {
  expect(visit([priced(10), AGREED, { saved: { policyId: 'A' } }])).toEqual(['priced', 'agreed']);
  expect(visit([priced(10)])).toEqual(['priced']);
});

test('a hosted page leaves the price to the page that handed over', () => {
  expect(visit([priced(10), AGREED], { returnUrl: 'https://a.example' })).toEqual(['agreed']);
});
