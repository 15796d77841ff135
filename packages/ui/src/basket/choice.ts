import type { OfferConsent, OfferedPlan, PricedOffer } from '@baodan/api-client';

/** The first four fields of the body of `POST /v1/orders`. */
export interface OfferValue {
  offerId: string;
  plan: string;
  agreedDocumentIds: string[];
  consents: OfferConsent[];
}

export interface OfferStatus {
  /** The checkout may go on. */
  valid: boolean;
  /** The buyer has chosen yes, and there is cover to sell them. There is a value once it is also valid. */
  accepted: boolean;
  /** The yuan to add to the basket, which is 0 unless accepted. */
  totalPremium: number;
}

export interface Ticks {
  documents: string[];
  consents: OfferConsent[];
}

export const NO_TICKS: Ticks = { documents: [], consents: [] };

export const mandatoryIds = ({ documents }: PricedOffer) =>
  documents.filter(({ mandatory }) => mandatory).map(({ id }) => id);

export function planIn({ plans }: PricedOffer, code: string | undefined): OfferedPlan | undefined {
  if (code) return plans.find((plan) => plan.code === code);
  return plans.find(({ recommended }) => recommended) ?? plans[0];
}

/** The three benefits that an offer names. */
export const headlinesOf = ({ benefits }: OfferedPlan) =>
  [...benefits].sort((one, other) => Number(other.headline) - Number(one.headline)).slice(0, 3);

export interface Choice {
  /** What the buyer is asked about, if anything. */
  asked: { offer: PricedOffer; plan: OfferedPlan } | undefined;
  wants: boolean | undefined;
  ticks: Ticks;
  isStale: boolean;
  required: boolean;
}

/** What stops the checkout, as the key of its words. Only a question that is on show can. */
function problemOf({ asked, wants, ticks, isStale, required }: Choice) {
  if (!asked || wants === false) return undefined;
  if (!wants) return required ? 'choose' : undefined;
  const isAgreed =
    mandatoryIds(asked.offer).every((id) => ticks.documents.includes(id)) &&
    asked.offer.consents.every((consent) => ticks.consents.includes(consent));
  if (!isAgreed) return 'agree';
  return isStale ? 'wait' : undefined;
}

export function outcomeOf(choice: Choice) {
  const problem = problemOf(choice);
  const taken = choice.wants ? choice.asked : undefined;
  const status: OfferStatus = {
    valid: !problem,
    accepted: Boolean(taken),
    totalPremium: taken?.plan.totalPremium ?? 0,
  };
  const value: OfferValue | null =
    taken && !problem
      ? {
          offerId: taken.offer.id,
          plan: taken.plan.code,
          agreedDocumentIds: mandatoryIds(taken.offer),
          consents: [...taken.offer.consents],
        }
      : null;
  return { problem, status, value } as const;
}
