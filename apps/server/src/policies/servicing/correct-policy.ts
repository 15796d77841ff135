import type {
  Correction,
  CorrectionQuote,
  correctPolicy,
  quoteCorrection,
} from '@baodan/api-client';
import { traitsOf } from '@baodan/validators';
import { sql } from 'drizzle-orm';
import { sharesOfRefund } from '../../money/payments/refund-payment';
import type { Database } from '../../platform/database/open-database';
import type { Handler } from '../../platform/http/operation';
import { Refusal, withPaths } from '../../platform/http/refusal';
import { tryNow } from '../../platform/jobs/job';
import { toFen, toYuan } from '../../platform/money';
import { maskName } from '../../platform/people/mask';
import { policyInsured } from '../../sales/cover/tables';
import { askedBy } from '../../sales/evidence/asked-by';
import { askerOf } from '../../sales/identity/asker';
import { askingAboutHolder, type Heard } from '../../sales/identity/check-holder';
import { ASK_AGAIN_SECONDS } from '../../sales/insurers/underwrite';
import { findOrder } from '../../sales/orders/find-order';
import { requireMayChange } from '../../sales/orders/holder-proof';
import { tooLateIn } from '../amendments/amend-trip';
import type { Amendment } from '../amendments/amendment';
import { priceAmendment } from '../amendments/price-amendment';
import type { Context } from '../context';
import { placeEndorsement } from '../endorsements/place-endorsement';
import { coveredBy, type Contract } from '../policies/find-policy';
import { issuePolicy } from '../policies/issue-policy';
import { orderIdsOf, premiumKept } from '../policies/premium-kept';
import { visiblePolicy } from '../policies/visible-policy';
import { describePolicy } from './describe-policy';
import { lockForChange } from './lock-for-change';

const STARTED = {
  zh: '保障已经开始，这里只能更正姓名。如需修改结束日期，请在保单查询中先查看差价',
  en: 'Cover has started, so only a name can be corrected this way. To change the end date, see the difference first in the policy lookup.',
};
const TRIPS_ONLY = {
  zh: '只有旅行保单可以在这里加减人。其他保单请办理批单，或联系客服',
  en: 'Only on a trip can people be added or removed here. For another policy, make an endorsement or call us.',
};
const OTHER_PRICE = {
  zh: '这次修改会改变保费。请在保单查询中先查看差价，再确认',
  en: 'This would change the premium. See the difference first in the policy lookup, and confirm it.',
};
const OTHER_DIFFERENCE = {
  zh: '差价已变化，本次修改未提交。请重新查看差价后确认',
  en: 'The difference has changed, so this was not submitted. See it again, and confirm.',
};
const DECLINED = {
  zh: '保险公司未同意本次修改，原保单继续有效',
  en: 'The insurer did not agree to this change, and the policy stands as it was.',
};
const CHANGED = {
  zh: '保单已在别处变更，本次修改未提交。请核对后重新提交',
  en: 'The policy was changed somewhere else, so this was not submitted. Check it, and submit again.',
};

/** A screen knows people by their positions, since their numbers are masked. */
async function amendmentOf(db: Database, { policy, order }: Contract, correction: Correction) {
  const { names = [], insured = [], add = [], remove = [], consents = [] } = correction;
  if ((correction.version ?? policy.version) !== policy.version)
    throw new Refusal('priceChanged', CHANGED);
  const { isTrip } = traitsOf(order.family);
  if (add.length + remove.length > 0 && !isTrip) throw new Refusal('refused', TRIPS_ONLY);
  const positions = sql.param(insured.map(({ position }) => position));
  // As given, they need not be whole.
  const isMended = sql`${policyInsured.position} = any(${positions}::numeric[])`;
  const members = await coveredBy(db, policy, isTrip ? undefined : isMended);
  const numberAt = (at: number) => members.find(({ position }) => position === at)?.idNumber ?? '';
  const mended = insured.filter(
    ({ position, name, pinyin, passportNumber }) =>
      numberAt(position) && (name || pinyin || passportNumber),
  );
  const amendment: Amendment = {
    startDate: correction.startDate || undefined,
    endDate: correction.endDate || undefined,
    ...{ add, consents, remove: remove.map(numberAt) },
    correct: [
      ...names,
      ...mended.map(({ position, name, ...passport }) => ({
        ...passport,
        idNumber: numberAt(position),
        name: name || undefined,
      })),
    ],
  };
  const pathOf = (path: string) =>
    path.replace(/^insured/, 'salInsuredList').replace(/^correct\[(\d+)\]/, (_, at: string) => {
      const one = mended[Number(at) - names.length];
      return one && !path.endsWith('.name') ? `salInsuredList[${one.position}]` : `names[${at}]`;
    });
  return { amendment, pathOf, members };
}

export const quoteOf: Handler<Context, typeof quoteCorrection> = async (context, input, caller) => {
  const found = await visiblePolicy(context, input, caller);
  requireMayChange(found.viewer, found.order);
  return context.db.transaction(async (tx): Promise<CorrectionQuote> => {
    const contract = await lockForChange(context, tx, found.policy);
    const { policy } = contract;
    const { amendment, pathOf, members } = await amendmentOf(tx, contract, input);
    const { terms, change, people, netFen } = await withPaths(pathOf, () =>
      priceAmendment(context, tx, contract, amendment),
    );
    const { startDate, endDate } = change.trip ? terms : policy;
    const known = new Set(members.flatMap(({ name, details }) => [name, details.pinyin]));
    const shown = (name: string) => (known.has(name) ? maskName(name) : name);
    const refunds = await sharesOfRefund(tx, await orderIdsOf(tx, policy), -netFen);
    return {
      ...{ startDate, endDate, difference: toYuan(netFen) },
      paid: toYuan(await premiumKept(tx, policy)),
      insured: people.map(({ name, details: { pinyin }, premiumFen }) => ({
        name: shown(name),
        pinyin: pinyin ? shown(pinyin) : undefined,
        premium: toYuan(premiumFen),
      })),
      refunds: refunds.map(({ payment: { gateway, account }, fen }) => ({
        to: gateway ?? (account.startsWith('voucher:') ? 'voucher' : 'balance'),
        amount: toYuan(fen),
      })),
    };
  });
};

export const correct: Handler<Context, typeof correctPolicy> = async (context, input, caller) => {
  const { viewer, order, policy } = await visiblePolicy(context, input, caller);
  requireMayChange(viewer, order);
  const { difference } = input;
  const place = (heard: Heard | undefined) =>
    context.db.transaction(async (tx) => {
      const contract = await lockForChange(context, tx, policy);
      const { amendment, pathOf } = await amendmentOf(tx, contract, input);
      const { startsAt, endDate } = contract.policy;
      const isUnderWay = traitsOf(order.family).isTrip && context.now() >= startsAt;
      const isMoreThanNames =
        (amendment.endDate ?? endDate) !== endDate ||
        tooLateIn(amendment, contract.policy).length > 0;
      if (difference === undefined && isUnderWay && isMoreThanNames)
        throw new Refusal('wrongState', STARTED);

      const priced = await withPaths(pathOf, () =>
        priceAmendment(context, tx, contract, amendment),
      );
      if (priced.netFen !== toFen(difference ?? 0))
        throw difference === undefined
          ? new Refusal('refused', OTHER_PRICE)
          : new Refusal('priceChanged', OTHER_DIFFERENCE, {
              content: { difference: toYuan(priced.netFen) },
            });
      return withPaths(pathOf, () =>
        placeEndorsement(
          context,
          tx,
          contract,
          { ...priced, heard },
          askedBy(viewer),
          ASK_AGAIN_SECONDS,
        ),
      );
    });
  const { id: orderId } = await askingAboutHolder(context, askerOf(caller, viewer), place);
  await tryNow(context, issuePolicy, { orderId });
  const { status } = await findOrder(context.db, orderId);
  if (status === 'refunded') throw new Refusal('refused', DECLINED);
  return {
    ...(await describePolicy(context, policy.id)),
    isChanging: status === 'paid',
    endorsementId: orderId,
  };
};
