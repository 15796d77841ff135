import { cleanIdNumber } from '@baodan/validators';
import { limitsOf } from '../../catalogue/products/rules';
import type { Database } from '../../platform/database/open-database';
import { Refusal, refuseIfAny } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import type { Context } from '../context';
import type { PricedChange } from '../endorsements/place-endorsement';
import { coveredBy, type Contract } from '../policies/find-policy';
import { hasNumber } from '../policies/whom';
import { amendMembers, notPossibleIn } from './amend-members';
import { amendTrip, tooLateIn } from './amend-trip';
import { holderPathsIn, type Amendment } from './amendment';
import { filledIn } from './joiners';
import { renamingsIn } from './renaming';

const OF_A_BATCH = say(
  '批量保单的投保人名称涉及整批保单，请联系客服更正',
  'The policyholder’s name is on every policy of this batch. Call us to correct it.',
);

/** Checks and prices an amendment to a running policy, and writes nothing. `placeEndorsement` makes it. */
export async function priceAmendment(
  context: Context,
  db: Database,
  contract: Contract,
  asked: Amendment,
): Promise<PricedChange> {
  const { policy, order } = contract;
  const product = await context.catalogue.version(order.productVersion, db);
  const { isTrip } = product.traits;
  const hasStarted = context.now() >= policy.startsAt;
  if (!isTrip) refuseIfAny(notPossibleIn(asked, contract));
  else if (hasStarted) refuseIfAny(tooLateIn(asked, policy));

  const isRepriced =
    isTrip && (!hasStarted || (asked.endDate ?? policy.endDate) !== policy.endDate);
  const named = [...asked.remove, ...asked.correct.map(({ idNumber }) => idNumber)];
  const members = await coveredBy(
    db,
    policy,
    isRepriced ? undefined : hasNumber(named.map((typed) => cleanIdNumber(typed))),
  );
  const renamed = await renamingsIn(asked.correct, order.holder, members);
  const add = await filledIn(asked.add, order.holder, limitsOf(product, context.now()));
  const amend = isRepriced ? amendTrip : amendMembers;
  const priced = await amend(
    context,
    db,
    contract,
    { ...asked, add },
    { product, members, renamed },
  );
  if (product.bulk && priced.terms.holder?.name !== order.holder.name)
    throw new Refusal('refused', OF_A_BATCH);
  return { ...priced, holderPaths: holderPathsIn(asked, order.holder) };
}
