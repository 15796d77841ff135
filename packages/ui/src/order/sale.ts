import {
  ApiError,
  type Client,
  type Happening,
  type IssuedPolicy,
  type Plan,
  type Quote,
} from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { newTrail, type SaleTrail } from '../trail/follow-sale';
import type { Blocker } from './blockers';
import { EMPTY_DRAFT, type OrderDraft } from './draft';
import { toFailure, type Failure } from './failure';
import { latestOnly, type Lane } from './latest-only';
import type { Offer } from './offer';
import type { Prefill } from './prefill';
import type { OrderHandle } from './remembered-order';
import type { Step } from './steps';
import type { OrderSettings } from './wire';

export interface PriceState {
  /** While `loading`, this is the price before the change, and cannot be bought. */
  quote?: Quote | undefined;
  loading?: boolean;
  failure?: Failure | undefined;
}

export interface SaleState {
  language: Language;
  offer?: Offer;
  /** The plans priced for the draft's dates. */
  pricedPlans?: Plan[] | undefined;
  draft: OrderDraft;
  price: PriceState;
  step: Step;
  /** How often the buyer has tried to leave this step. From the first, every problem is shown. */
  attempts: number;
  /** What the server refused, until the draft changes. */
  refused: Blocker[];
  /** The field that the buyer last asked to be taken to. */
  wanted?: { path: string } | undefined;
  saving: boolean;
  failure?: Failure | undefined;
  /** The order as the server has it. With `isDraft` it is only kept there, and has not been placed. */
  saved?: (OrderHandle & { draft: OrderDraft; quote: Quote; isDraft?: boolean }) | undefined;
  policy?: IssuedPolicy | undefined;
  /** Why a paid order was not insured. */
  refunded?: string | undefined;
  /** The latest thing that a component told the trail. */
  seen?: Happening | undefined;
}

/** What a sale tells its page. None carries personal data. */
export interface OrderEvents {
  ready: Record<string, never>;
  change: { valid: boolean };
  quote: { totalPremium: number };
  submit: { policyId: string; reference: string | undefined };
  paid: OrderEvents['submit'];
  issued: OrderEvents['submit'] & { policyNo: string };
  error: { code: Failure['code']; message: string };
}

export type OrderEvent = {
  [Name in keyof OrderEvents]: { type: Name; detail: OrderEvents[Name] };
}[keyof OrderEvents];

/** What the address of one of our own pages says of a sale. */
export interface Opening {
  /** Unlike a page's own prefill, it says nothing of which booking this is. */
  prefill: Prefill;
  /** The order to go on with: this one, or whichever the tab remembers. Without either the sale is a new one. */
  order: OrderHandle | 'remembered' | undefined;
  /** A partner's page handed it over. */
  isHosted?: boolean | undefined;
  /** How many pixels short of its end a document counts as read. */
  tolerance?: number;
}

/** One sale, outside React so that separate elements can share it. The actions all take one. */
export interface Sale {
  store: StoreApi<SaleState>;
  client: Client;
  settings: OrderSettings;
  /** Step by step, as in `Checkout`. Otherwise all its parts are on one page. */
  isPaged: boolean;
  /** What the draft starts from. */
  prefill: Prefill;
  /** What was typed into the sale that this one replaces. */
  inherited?: OrderDraft | undefined;
  opening?: Opening | undefined;
  /** Where its order is remembered, while it runs. */
  storageKey: string;
  lanes: Record<'offer' | 'plans' | 'quote' | 'save' | 'watch', Lane>;
  listeners: Set<(event: OrderEvent) => void>;
  trail: SaleTrail;
  /** Makes a repeated save return the same order. It is new for each order. */
  idempotencyKey: string;
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export const firstState = (isPaged: boolean) =>
  ({
    draft: EMPTY_DRAFT,
    price: {},
    step: isPaged ? 'plan' : 'details',
    attempts: 0,
    refused: [],
    saving: false,
    failure: undefined,
    saved: undefined,
    policy: undefined,
    refunded: undefined,
    seen: undefined,
  }) satisfies Partial<SaleState>;

export function createSale(client: Client, settings: OrderSettings, isPaged: boolean): Sale {
  return {
    ...{ client, settings, isPaged },
    prefill: {},
    storageKey: '',
    store: createStore<SaleState>(() => ({ ...firstState(isPaged), language: 'zh-cn' })),
    lanes: {
      offer: latestOnly(),
      plans: latestOnly(),
      quote: latestOnly(),
      save: latestOnly(),
      watch: latestOnly(),
    },
    listeners: new Set(),
    trail: newTrail(),
    idempotencyKey: newKey(),
  };
}

export function emit(sale: Sale, event: OrderEvent): void {
  for (const listener of sale.listeners) listener(event);
}

/** Tells the page of an error, and gives the failure to show the buyer. */
export function report(sale: Sale, error: unknown): Failure {
  const failure = toFailure(error);
  // The words for a problem may quote what was typed.
  const problems = error instanceof ApiError ? error.problems : [];
  const message =
    problems.map(({ path, code }) => `${path}: ${code}`).join('; ') || failure.message;
  emit(sale, { type: 'error', detail: { ...failure, message } });
  return failure;
}
