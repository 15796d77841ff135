import type {
  InsuranceRules,
  PathProblem,
  QuoteRequest,
  Referral,
  TravelOrder,
  Utm,
} from '@baodan/api-client';
import {
  checkBirthDate,
  checkPeriod,
  checkTravellerAge,
  cleanDate,
  cleanHolder,
  cleanTraveller,
  listErrors,
  type Period,
  type Traveller,
} from '@baodan/validators';
import type { Blocker } from './blockers';
import {
  bandOf,
  effectiveInvoice,
  newInsured,
  travellersOf,
  type InsuredRow,
  type OrderDraft,
} from './draft';

// The only file in which the draft's names meet those of the wire.

/** What is sold, and through whom. */
export interface OrderSettings extends Referral {
  product: string;
  /** The partner's channel. It may be left out where there is a `seller`. */
  channel?: string | undefined;
  /** Whose sale it is, with the `sign` of their link to the product. */
  seller?: string | undefined;
  sign?: string | undefined;
  /** The partner's own booking number. */
  reference?: string | undefined;
  utm?: Utm | undefined;
  /** `hosted` shows the offer, and hands the buyer to the broker's own site for the rest. */
  mode?: 'inline' | 'hosted' | undefined;
}

/** An empty channel is sent too, so that a sale that nobody may make is refused before it is typed. */
export const productQuery = ({ product, channel = '', seller, sign }: OrderSettings) => ({
  productCode: product,
  channelId: channel,
  userId: seller,
  sign,
});

export function validPeriod({ cover }: OrderDraft, rules: InsuranceRules): Period | undefined {
  const period = { startDate: cover.startDate, endDate: cover.endDate };
  return listErrors('', checkPeriod(period, rules)).length === 0 ? period : undefined;
}

/** `undefined` until the draft says enough to be priced. */
export function toQuoteRequest(
  draft: OrderDraft,
  rules: InsuranceRules,
  { product }: OrderSettings,
): QuoteRequest | undefined {
  const period = validPeriod(draft, rules);
  if (!period || !draft.planCode || draft.insured.length === 0) return undefined;
  const salInsuredList = travellersOf(draft).map((row) => {
    const birthDate = cleanDate(row.birthDate);
    const problem =
      checkBirthDate(birthDate, rules.today) ?? checkTravellerAge(birthDate, period, rules);
    return problem
      ? { ageBand: bandOf(row, rules.ageBands, period.startDate)?.code }
      : { birthDate };
  });
  return { productCode: product, planCode: draft.planCode, ...period, salInsuredList };
}

export function toTravelOrder(
  draft: OrderDraft,
  { product, channel, seller, sign, reference, utm, channelType, staffNo }: OrderSettings,
  {
    policyId,
    totalPremium,
    hosted,
  }: Pick<TravelOrder['salPolicy'], 'policyId' | 'totalPremium' | 'hosted'>,
): TravelOrder {
  return {
    salPolicy: {
      policyId,
      productCode: product,
      channelId: channel,
      creator: seller,
      ...{ sign, reference, utm, channelType, staffNo, hosted },
      planCode: draft.planCode,
      ...draft.cover,
      ...draft.particulars,
      invoice: draft.invoice ? effectiveInvoice(draft.invoice, draft.holder) : undefined,
      totalPremium,
      agreedMaterialIds: draft.agreedDocumentIds,
    },
    salPolicyHolder: { holderType: 'I', ...cleanHolder(draft.holder) },
    salInsuredList: travellersOf(draft).map(cleanTraveller),
  };
}

/** What was filled in from the name or the ID is left empty, so that it goes on following them. */
function asTyped(traveller: Traveller): InsuredRow {
  const derived = cleanTraveller({ ...traveller, pinyin: '', passportNumber: '' });
  const typed = (field: 'pinyin' | 'passportNumber') =>
    traveller[field] === derived[field] ? '' : traveller[field];
  return newInsured({
    ...traveller,
    pinyin: typed('pinyin'),
    passportNumber: typed('passportNumber'),
  });
}

export function fromTravelOrder({
  salPolicy,
  salPolicyHolder,
  salInsuredList,
}: TravelOrder): OrderDraft {
  const { destinations, startDate, endDate, planCode, agreedMaterialIds } = salPolicy;
  const { departureCity, visaCity, remarks, affirms, invoice = null } = salPolicy;
  return {
    cover: { destinations, startDate, endDate },
    planCode,
    agreedDocumentIds: agreedMaterialIds,
    holder: cleanHolder(salPolicyHolder),
    insured: salInsuredList.map(asTyped),
    particulars: { departureCity, visaCity, remarks, affirms },
    invoice,
  };
}

const DRAFT_PATHS: [onWire: RegExp, inDraft: string][] = [
  [/^salPolicyHolder/, 'holder'],
  [/^salInsuredList/, 'insured'],
  [/^salPolicy\.agreedMaterialIds/, 'agreedDocumentIds'],
  [/^salPolicy\.(?=planCode|invoice)/, ''],
  [/^salPolicy(?=\.(?:\w+City|remarks|residency|employment))/, 'particulars'],
  [/^salPolicy/, 'cover'],
];

export function toBlocker({ path, code, severity, params }: PathProblem): Blocker {
  const [onWire, inDraft] = DRAFT_PATHS.find(([prefix]) => prefix.test(path)) ?? ['', ''];
  return { path: path.replace(onWire, inDraft), code, severity, params };
}
