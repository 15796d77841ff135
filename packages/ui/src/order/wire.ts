import {
  fromSavedPerson,
  toSavedPerson,
  type InsuranceRules,
  type OrderBody,
  type PathProblem,
  type QuoteRequest,
  type Referral,
  type SavedPerson,
  type Utm,
} from '@baodan/api-client';
import {
  checkBirthDate,
  checkOccupation,
  checkPeriod,
  checkSums,
  checkTier,
  checkTiers,
  checkTravellerAge,
  cleanDate,
  cleanHolder,
  cleanInsured,
  cleanTraveller,
  listErrors,
  type Period,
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
import type { Offer } from './offer';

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

/** Someone whose occupation or tier is not known yet, or cannot be insured, is left out of the price. */
function pricedPeople(
  draft: OrderDraft,
  rules: Offer['rules'],
  period: Period,
): QuoteRequest['salInsuredList'] {
  const { occupations, occupationClasses } = rules;
  if (occupations)
    return draft.insured.flatMap(({ occupationCode = '' }) =>
      checkOccupation(occupationCode, occupations, occupationClasses) ? [] : { occupationCode },
    );
  const { tiers } = draft.cover;
  return travellersOf(draft).flatMap((row) => {
    const { tier } = row;
    if (tiers && checkTier(tier, tiers)) return [];
    const birthDate = cleanDate(row.birthDate);
    const problem =
      checkBirthDate(birthDate, rules.today) ?? checkTravellerAge(birthDate, period, rules);
    return problem
      ? { ageBand: bandOf(row, rules.ageBands, period.startDate)?.code, tier }
      : { birthDate, tier };
  });
}

/** `undefined` until the draft says enough to be priced. */
export function toQuoteRequest(
  draft: OrderDraft,
  rules: Offer['rules'],
  { product }: OrderSettings,
): QuoteRequest | undefined {
  const period = validPeriod(draft, rules);
  const { premises, sums, tiers } = draft.cover;
  const problems = tiers ? checkTiers(tiers) : checkSums(sums, rules.sums);
  if (!period || !draft.planCode || listErrors('', problems).length > 0) return undefined;
  const request = {
    productCode: product,
    planCode: draft.planCode,
    ...period,
    tiers,
    salInsuredList: pricedPeople(draft, rules, period),
  };
  if (premises?.length) return { ...request, premisesCount: premises.length, sums };
  return request.salInsuredList.length > 0 ? request : undefined;
}

export function toPerson(
  row: InsuredRow,
  rules: Pick<InsuranceRules, 'family' | 'asks'> | undefined,
): SavedPerson {
  if (!rules || rules.family === 'travel') return cleanTraveller(row);
  const relationship = rules.asks.includes('relationship') ? row.relationship : '';
  return toSavedPerson({
    ...cleanInsured({ ...row, relationship }),
    beneficiaries: row.beneficiaries,
  });
}

export function toOrderBody(
  draft: OrderDraft,
  { product, channel, seller, sign, reference, utm, channelType, staffNo }: OrderSettings,
  {
    policyId,
    totalPremium,
    hosted,
  }: Pick<OrderBody['salPolicy'], 'policyId' | 'totalPremium' | 'hosted'>,
  rules?: InsuranceRules,
): OrderBody {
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
    salInsuredList: travellersOf(draft).map((row) => toPerson(row, rules)),
  };
}

/** What was filled in from the name or the ID is left empty, so that it goes on following them. */
function asTyped(saved: SavedPerson): InsuredRow {
  const row = newInsured(fromSavedPerson(saved));
  const derived = cleanTraveller({ ...row, pinyin: '', passportNumber: '' });
  const typed = (field: 'pinyin' | 'passportNumber') =>
    row[field] === derived[field] ? '' : row[field];
  return { ...row, pinyin: typed('pinyin'), passportNumber: typed('passportNumber') };
}

export function fromOrderBody({
  salPolicy,
  salPolicyHolder,
  salInsuredList,
}: OrderBody): OrderDraft {
  const { destinations, startDate, endDate, premises, sums, tiers, planCode, agreedMaterialIds } =
    salPolicy;
  const { departureCity, visaCity, remarks, affirms, consents, invoice = null } = salPolicy;
  return {
    cover: {
      destinations,
      startDate,
      endDate,
      ...(premises?.length && { premises, sums }),
      ...(tiers && { tiers }),
    },
    planCode,
    agreedDocumentIds: agreedMaterialIds,
    holder: cleanHolder(salPolicyHolder),
    insured: salInsuredList.map(asTyped),
    particulars: { departureCity, visaCity, remarks, affirms, consents },
    invoice,
  };
}

const DRAFT_PATHS: [onWire: RegExp, inDraft: string][] = [
  [/^salPolicyHolder/, 'holder'],
  [/^salInsuredList/, 'insured'],
  [/^salPolicy\.agreedMaterialIds/, 'agreedDocumentIds'],
  [/^salPolicy\.(?=planCode|invoice)/, ''],
  [/^salPolicy(?=\.(?:\w+City|remarks|residency|employment|idData|guardian))/, 'particulars'],
  [/^salPolicy/, 'cover'],
];

export function toBlocker({ path, code, severity, params }: PathProblem): Blocker {
  const [onWire, inDraft] = DRAFT_PATHS.find(([prefix]) => prefix.test(path)) ?? ['', ''];
  const renamed = path.replace(/biddingDocumentid$/, 'highRisk').replace(/invalidate$/, 'idExpiry');
  return { path: renamed.replace(onWire, inDraft), code, severity, params };
}
