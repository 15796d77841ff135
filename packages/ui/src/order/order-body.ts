import {
  toSavedPerson,
  type InsuranceRules,
  type OrderBody,
  type PathProblem,
  type SavedPerson,
} from '@baodan/api-client';
import { cleanHolder, cleanInsured, cleanTraveller, traitsOf } from '@baodan/validators';
import type { Blocker } from './choice-blockers';
import { effectiveInvoice, travellersOf, type InsuredRow, type OrderDraft } from './draft';
import type { OrderSettings } from './wire';

// The draft as it is saved. `work/read-order.ts` is the way back.

export function toPerson(
  row: InsuredRow,
  rules: Pick<InsuranceRules, 'family' | 'asks'> | undefined,
): SavedPerson {
  if (!rules || traitsOf(rules.family).isTrip) return cleanTraveller(row);
  const relationship = rules.asks.includes('relationship') ? row.relationship : '';
  return toSavedPerson({
    ...cleanInsured({ ...row, relationship }),
    beneficiaries: row.beneficiaries,
  });
}

export function toOrderBody(
  draft: OrderDraft,
  { product, channel, seller, sign, reference, utm, channelType, staffNo, home }: OrderSettings,
  terms: Pick<
    OrderBody['salPolicy'],
    'policyId' | 'revision' | 'totalPremium' | 'hosted' | 'returnUrl'
  >,
  rules?: InsuranceRules,
): OrderBody {
  return {
    salPolicy: {
      ...terms,
      productCode: product,
      channelId: channel,
      creator: seller,
      ...{ sign, reference, utm, channelType, staffNo, home },
      planCode: draft.planCode,
      ...draft.cover,
      ...draft.particulars,
      invoice: draft.invoice ? effectiveInvoice(draft.invoice, draft.holder) : undefined,
      agreedMaterialIds: draft.agreedDocumentIds,
    },
    salPolicyHolder: { holderType: 'I', ...cleanHolder(draft.holder) },
    salInsuredList: travellersOf(draft).map((row) => toPerson(row, rules)),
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
