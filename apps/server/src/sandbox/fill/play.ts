import { addDays, chinaDate } from '@baodan/validators';
import { addMonths, monthOf } from '../../money/commission/months';
import { checkDuePayments } from '../../money/payments/check-payment';
import { closeLapsedOrders } from '../../money/payments/close-lapsed-orders';
import { reconcileBills } from './bills';
import { atHour, daysUpTo, momentsOfSales } from './calendar';
import { addCast } from './cast';
import { setRates, settleMonth } from './commission';
import { diceFor } from './dice';
import { LeftOut } from './left-out';
import type { Act, Scene } from './scene';
import type { Stage } from './stage';
import { everydaySale, SET_PIECES } from './story';

/** What the server's sweep would have done that night. */
const sweepUp: Act = async ({ stage: { context } }) => {
  await checkDuePayments(context, 'wechat');
  await checkDuePayments(context, 'alipay');
  await closeLapsedOrders(context);
};

/** Each act's name seeds its dice, so what is sold to whom does not depend on the day. */
function* programme(
  sales: number,
  start: Date,
  end: Date,
): Generator<[name: string, at: Date, act: Act]> {
  yield ['cast', start, ({ stage }) => addCast(stage.context)];
  yield ['rates', start, setRates];
  for (const [at, moment] of momentsOfSales(sales, end).entries())
    yield [`sale ${at}`, moment, everydaySale];
  for (const [at, [daysAgo, act]] of SET_PIECES.entries())
    yield [`piece ${at}`, atHour(addDays(chinaDate(end), -daysAgo), 10 + at / 3), act];
  for (const day of daysUpTo(end).slice(1)) {
    yield [`night ${day}`, atHour(day, 0), sweepUp];
    yield [`bills ${day}`, atHour(day, 10.5), reconcileBills(addDays(day, -1))];
  }
  // The last month that has closed is left for whoever explores to settle.
  for (let month = monthOf(start); month < addMonths(monthOf(end), -1); month = addMonths(month, 1))
    yield [`settle ${month}`, atHour(`${addMonths(month, 1)}-08`, 15), settleMonth(month)];
}

/** Plays everything in the order of its time, and gives the reason for each thing that had to be left out. */
export async function play(
  stage: Stage,
  sales: number,
  end: Date,
  onProgress: (percent: number) => void,
): Promise<string[]> {
  const { now } = stage.context;
  const agenda: { at: Date; act: () => Promise<unknown> }[] = [];
  const [funds, leftOut] = [new Map<string, number>(), [] as string[]];

  function plan(at: Date, act: () => Promise<unknown>): void {
    if (at <= end) agenda.splice(agenda.findLastIndex((one) => one.at <= at) + 1, 0, { at, act });
  }

  for (const [name, at, act] of programme(sales, now(), end)) {
    const dice = diceFor(name);
    const later: Scene['later'] = (days, sequel) =>
      plan(atHour(addDays(chinaDate(now()), days), 9 + 8 * dice.fraction()), sequel);
    plan(at, () => act({ stage, dice, later, funds }));
  }

  for (let done = 1, next; (next = agenda.shift()); done++) {
    stage.moveTo(next.at);
    await next.act().catch((error: unknown) => {
      if (!(error instanceof LeftOut)) throw error;
      leftOut.push(error.message);
    });
    await stage.finishJobs();
    onProgress(Math.floor((100 * done) / (done + agenda.length)));
  }
  return leftOut;
}
