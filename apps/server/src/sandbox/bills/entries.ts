import { addDays, chinaDate, isDate, startOfChinaDate } from '@baodan/validators';
import { and, eq, gte, lt, or, sql } from 'drizzle-orm';
import { string } from 'yup';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import type { Database } from '../../platform/database/open-database';
import { behaviourOf } from '../switches';
import { sandboxTrades, type Trade } from '../tables';

/** A payment or a refund in a simulated bill. */
export interface Entry {
  trade: Pick<Trade, 'outTradeNo' | 'transactionId' | 'product' | 'description'>;
  refundNo?: string;
  amountFen: number;
  at: Date;
}

export interface DayBook {
  day: string;
  entries: Entry[];
  /** The file is to lose its end. */
  isCutShort: boolean;
}

export const billDay = () =>
  string()
    .required()
    .test((day) => isDate(day));

/** Both gateways usually charge 0.6%, and give it back with a refund. */
export const feeOf = ({ amountFen, refundNo }: Entry) =>
  Math.round((amountFen * 6) / 1000) * (refundNo ? -1 : 1);

export const totalOf = (entries: Entry[], fen = ({ amountFen }: Entry) => amountFen) =>
  entries.reduce((sum, entry) => sum + fen(entry), 0);

const entriesOf = (trade: Trade): Entry[] => [
  ...(trade.paidAt ? [{ trade, amountFen: trade.amountFen, at: trade.paidAt }] : []),
  ...Object.entries(trade.refundTimes).map(([refundNo, at]) => ({
    ...{ trade, refundNo, amountFen: trade.refunds[refundNo] ?? 0 },
    at: new Date(at),
  })),
];

async function entriesOn(db: Database, gateway: GatewayName, day: string): Promise<Entry[]> {
  const { paidAt, refundTimes } = sandboxTrades;
  const [from, to] = [startOfChinaDate(day), startOfChinaDate(addDays(day, 1))];
  const isRefunded = sql`exists (select from jsonb_each_text(${refundTimes})
    where value::timestamptz between ${from.toISOString()} and ${to.toISOString()})`;
  const trades = await db
    .select()
    .from(sandboxTrades)
    .where(
      and(eq(sandboxTrades.gateway, gateway), lt(paidAt, to), or(gte(paidAt, from), isRefunded)),
    )
    .orderBy(sandboxTrades.outTradeNo);
  return trades
    .flatMap(entriesOf)
    .filter(({ at }) => chinaDate(at) === day)
    .sort((one, other) => Number(one.at) - Number(other.at));
}

const strangerOn = (day: string): Entry => ({
  trade: {
    outTradeNo: `COUNTER-${day}`,
    transactionId: `42000000${day.replaceAll('-', '')}000000000001`,
    product: 'NATIVE',
    description: '柜台收款',
  },
  amountFen: 8_800,
  at: startOfChinaDate(day),
});

/** What a day's bill has, with the fault that the switch plants. */
export async function dayBook(
  db: Database,
  gateway: GatewayName,
  day: string,
): Promise<DayBook | 'none' | 'not-ready'> {
  const [fault, all] = [await behaviourOf(db, 'bill'), await entriesOn(db, gateway, day)];
  if (fault === 'late') return 'not-ready';
  if (all.length === 0 && fault !== 'extra-line') return 'none';
  const [rest, last] = [all.slice(0, -1), all.slice(-1)];
  const entries = {
    normal: all,
    'cut-short': all,
    'lacks-a-line': rest,
    'extra-line': [strangerOn(day), ...all],
    'other-amount': [...rest, ...last.map((one) => ({ ...one, amountFen: one.amountFen + 100 }))],
    'repeats-a-line': [...all, ...last],
  }[fault];
  return { day, entries, isCutShort: fault === 'cut-short' };
}
