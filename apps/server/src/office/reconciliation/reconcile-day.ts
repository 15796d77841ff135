import type { BillKey } from '@baodan/api-client/internal/office';
import { GatewayError } from '../../money/payments/gateways/gateway-error';
import { Refusal, refused } from '../../platform/http/refusal';
import { say, type Localized } from '../../platform/localized';
import { reasonOf } from '../../platform/logs/scrub';
import type { Context } from '../context';
import { dueAt, endOf, isOf } from './bill-days';
import { checkDay, findBill } from './check-day';
import { ourTotals } from './describe-bills';
import { accountWith, openBills, requireOver } from './open-bills';
import { billLines, bills, type Bill } from './tables';
import { takeBills, type DayOfBill } from './take-bills';

const notReady = () =>
  refused(
    '支付平台还没有生成这份账单，通常在次日 10:00 后可取',
    'The provider has not made this bill yet. It is due at 10:00 on the next day.',
  );

/** "No bill" is believed unless the bill is still being made, or our own trades speak against it. */
async function requireEmpty(
  { db }: Context,
  key: BillKey,
  now: Date,
  mayBeLate: boolean,
): Promise<void> {
  if (now >= endOf(key.day) && now < dueAt(key.day)) throw notReady();
  const { takings, refunds } = await ourTotals(db, key);
  if (takings + refunds > 0 && (mayBeLate || (await db.$count(billLines, isOf(billLines, key)))))
    throw refused(
      '支付平台答复没有这一天的账单，但我方当天有交易。可能是出账延迟',
      'The provider says that it has no bill for this day, though we booked trades on it. It may be late.',
    );
}

async function download(context: Context, key: BillKey, now: Date): Promise<DayOfBill> {
  const file = await accountWith(context, key.gateway).bill(key.day);
  if (file === 'not-ready') throw notReady();
  if (typeof file === 'string') await requireEmpty(context, key, now, file === 'none-or-late');
  const read = typeof file === 'string' ? [] : await openBills(context, file, key);
  return { ...key, parts: ['payments', 'refunds'], lines: read.flatMap(({ lines }) => lines) };
}

function troubleOf(error: unknown): Localized {
  if (error instanceof Refusal) return error.words;
  if (!(error instanceof GatewayError)) throw error;
  const reason = error.code ?? reasonOf(error.message);
  return say(
    `未能从支付平台取得账单（${reason}）`,
    `The provider did not give the bill (${reason}).`,
  );
}

/** Fetches a day's bill and holds it against our books. If it cannot be had, the day's `trouble` says why. */
export async function reconcileDay(context: Context, { gateway, day }: BillKey): Promise<Bill> {
  const [key, takenAt] = [{ gateway, day }, context.now()];
  accountWith(context, gateway);
  requireOver(context, day);
  const had = await download(context, key, takenAt).catch(troubleOf);
  if ('lines' in had) await takeBills(context, [had], { source: 'fetched', takenAt });
  else {
    await context.db
      .insert(bills)
      .values({ ...key, trouble: had })
      .onConflictDoUpdate({ target: [bills.gateway, bills.day], set: { trouble: had } });
    await checkDay(context, key);
  }
  return findBill(context.db, key);
}
