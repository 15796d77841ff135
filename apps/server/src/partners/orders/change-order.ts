import type {
  ChangeReply,
  ChangeRequest,
  PARTNER_CALLS,
} from '@baodan/api-client/internal/partner';
import { cleanDate, cleanIdNumber } from '@baodan/validators';
import { limitsOf } from '../../catalogue/products/rules';
import { payForChannel } from '../../money/prepaid/pay-for-channel';
import type { Transaction } from '../../platform/database/open-database';
import { Refusal, withPaths } from '../../platform/http/refusal';
import { toYuan } from '../../platform/money';
import { memberWith, SAME, type Amendment } from '../../policies/amendments/amendment';
import { priceAmendment } from '../../policies/amendments/price-amendment';
import { placeEndorsement } from '../../policies/endorsements/place-endorsement';
import { coveredBy, type Contract } from '../../policies/policies/find-policy';
import { hasNumber } from '../../policies/policies/whom';
import { askingAboutHolder, type Heard } from '../../sales/identity/check-holder';
import { findOrder, lockOrder, noSuchOrder } from '../../sales/orders/find-order';
import { wrongState } from '../../sales/orders/states';
import type { Order } from '../../sales/orders/tables';
import { once } from '../api/once';
import { askerFor, type Answer, type Partner } from '../api/operation';
import type { Context } from '../context';
import { requireWay } from '../offers/ways';
import { openPolicies } from './open-policy';
import { peopleOf } from './people';
import { ownOrder, whenSettled } from './read-orders';
import { fenToBuyer } from './to-buyer';

async function amendmentOf(
  { catalogue, now }: Context,
  tx: Transaction,
  { holder, productVersion }: Order,
  { startDate, endDate, add = [], remove = [], correct = [], consents = [] }: ChangeRequest,
): Promise<Amendment> {
  const limits = limitsOf(await catalogue.version(productVersion, tx), now());
  return {
    ...{ remove, correct, consents, add: await peopleOf(add, holder, limits) },
    startDate: startDate ? cleanDate(startDate) : undefined,
    endDate: endDate ? cleanDate(endDate) : undefined,
  };
}

/** A bulk order has a policy for each person, and a request changes one. */
async function policyFor(tx: Transaction, contracts: Contract[], { correct: [first] }: Amendment) {
  if (first && contracts.length > 1)
    for (const contract of contracts) {
      const named = await coveredBy(
        tx,
        contract.policy,
        hasNumber([cleanIdNumber(first.idNumber)]),
      );
      if (memberWith(named, first.idNumber)) return contract;
    }
  if (!contracts[0]) throw noSuchOrder();
  return contracts[0];
}

/** Someone who stays can only come to break a rule by the new dates, or by a correction. */
function causeIn({ startDate, endDate, correct }: Amendment, { policy }: Contract): string {
  if (startDate && startDate !== policy.startDate) return 'startDate';
  return correct.length > 0 && !endDate ? 'correct' : 'endDate';
}

async function change(
  context: Context,
  tx: Transaction,
  { id, preview, ...request }: ChangeRequest & { id: string },
  { channel }: Partner,
  heard?: Heard,
): Promise<ChangeReply & { endorsementId?: string }> {
  const order = await lockOrder(tx, id);
  const { contracts, hadUnpaid } = await openPolicies(context, tx, order, preview);
  const amendment = await amendmentOf(context, tx, order, request);
  const contract = await policyFor(tx, contracts, amendment);
  const priced = await withPaths(
    (path) => (path.startsWith('insured') ? causeIn(amendment, contract) : path),
    () => priceAmendment(context, tx, contract, amendment),
  ).catch((error: unknown) => {
    // Asking for the policy as it is withdraws a change that is unpaid.
    if (!(hadUnpaid && error instanceof Refusal && error.reason === SAME)) throw error;
  });
  if (!priced) return { difference: 0 };
  const amounts = {
    difference: toYuan(priced.netFen),
    refundToBuyer: toYuan(await fenToBuyer(tx, contract, -priced.netFen)) || undefined,
  };
  const isFromAccount = priced.netFen > 0 && order.partnerPayment === 'account';
  if (isFromAccount) requireWay(channel, 'account');
  if (preview) return amounts;
  const asker = { channelId: channel.id };
  const endorsement = await placeEndorsement(context, tx, contract, { ...priced, heard }, asker);
  if (isFromAccount) await payForChannel(context, tx, endorsement);
  return { ...amounts, endorsementId: endorsement.id };
}

export const changeOrder: Answer<Context, typeof PARTNER_CALLS.changeOrder> = async (
  context,
  request,
  partner,
) => {
  await ownOrder(context.db, request.id, partner);
  const work = (tx: Transaction, heard?: Heard) => change(context, tx, request, partner, heard);
  if (request.preview) return context.db.transaction(work);
  const { endorsementId, ...amounts } = await askingAboutHolder(
    context,
    askerFor(partner),
    (heard) => once(context, partner, (tx) => work(tx, heard)),
  );
  const order = await whenSettled(context, request.id, partner);
  const endorsement = endorsementId ? await findOrder(context.db, endorsementId) : undefined;
  if (endorsement?.status === 'refunded')
    throw new Refusal('wrongState', wrongState(endorsement).reason, { code: 'declined' });
  return { ...amounts, ...order };
};
