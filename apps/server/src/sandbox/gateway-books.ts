import { and, eq, sql, type Placeholder } from 'drizzle-orm';
import type { Database, Transaction } from '../platform/database/open-database';
import { prepared } from '../platform/database/prepared';
import { randomId } from '../platform/database/random-id';
import type { Context } from './context';
import { behaviourOf } from './switches';
import { sandboxTrades, type Trade } from './tables';

export type Objection =
  | 'noSuchTrade'
  | 'noContract'
  | 'numberTaken'
  | 'otherPayer'
  | 'alreadyPaid'
  | 'alreadyClosed'
  | 'notPaid'
  | 'refundTooLarge'
  | 'refundNumberTaken'
  | 'refundsRefused';

/** Each gateway reports it with a code of its own. */
export class BooksError extends Error {
  constructor(readonly objection: Objection) {
    super(objection);
  }
}

type TradeKey = Pick<Trade, 'gateway' | 'outTradeNo'>;
type NewTrade = Omit<typeof sandboxTrades.$inferInsert, 'transactionId' | 'state'>;

const byKey = ({ gateway, outTradeNo }: TradeKey | Record<keyof TradeKey, Placeholder>) =>
  and(eq(sandboxTrades.gateway, gateway), eq(sandboxTrades.outTradeNo, outTradeNo));

function found([trade]: Trade[]): Trade {
  if (!trade) throw new BooksError('noSuchTrade');
  return trade;
}

async function lockTrade(tx: Transaction, key: TradeKey): Promise<Trade> {
  return found(await tx.select().from(sandboxTrades).where(byKey(key)).for('update'));
}

const withKey = prepared((db) =>
  db
    .select()
    .from(sandboxTrades)
    .where(
      byKey({ gateway: sql.placeholder('gateway'), outTradeNo: sql.placeholder('outTradeNo') }),
    ),
);

export async function findTrade(db: Database, key: TradeKey): Promise<Trade> {
  return found(await withKey(db, key));
}

export const refundedFen = ({ refunds }: Trade): number =>
  Object.values(refunds).reduce((sum, part) => sum + part, 0);

export const isPayable = ({ state, expiresAt }: Trade, now: Date): boolean =>
  state === 'NOTPAY' && expiresAt > now;

export function requireUnsettled(trade: Trade): Trade {
  if (trade.paidAt) throw new BooksError('alreadyPaid');
  if (trade.state === 'CLOSED') throw new BooksError('alreadyClosed');
  return trade;
}

/** The same request again gives the same trade, in whatever state it now is. */
export async function openTrade({ db }: Context, request: NewTrade): Promise<Trade> {
  const isCode = ['NATIVE', 'FACE_TO_FACE_PAYMENT'].includes(request.product);
  if (isCode && (await behaviourOf(db, 'gateway')) === 'web-only')
    throw new BooksError('noContract');
  await db
    .insert(sandboxTrades)
    .values({ ...request, transactionId: randomId(), state: 'NOTPAY' })
    .onConflictDoNothing();
  const trade = await findTrade(db, request);
  if (trade.amountFen !== request.amountFen || trade.product !== request.product) {
    throw new BooksError('numberTaken');
  }
  if (trade.payer && trade.payer !== request.payer) throw new BooksError('otherPayer');
  return trade;
}

export function closeTrade({ db }: Context, key: TradeKey): Promise<Trade> {
  return db.transaction(async (tx) => {
    const trade = requireUnsettled(await lockTrade(tx, key));
    await tx.update(sandboxTrades).set({ state: 'CLOSED' }).where(byKey(key));
    return trade;
  });
}

/** The same refund again moves no money. */
export async function refundTrade(
  { db, now }: Context,
  key: TradeKey,
  { refundNo, amountFen }: { refundNo: string; amountFen: number },
): Promise<{ trade: Trade; isRepeat: boolean }> {
  const behaviour = await behaviourOf(db, 'gateway');
  return db.transaction(async (tx) => {
    const trade = await lockTrade(tx, key);
    if (!trade.paidAt) throw new BooksError('notPaid');
    if (Object.hasOwn(trade.refunds, refundNo)) {
      if (trade.refunds[refundNo] !== amountFen) throw new BooksError('refundNumberTaken');
      return { trade, isRepeat: true };
    }
    if (behaviour === 'refuses-refunds') throw new BooksError('refundsRefused');
    if (behaviour === 'no-refund-right') throw new BooksError('noContract');
    if (refundedFen(trade) + amountFen > trade.amountFen) throw new BooksError('refundTooLarge');
    const change = {
      state: 'REFUND',
      refunds: { ...trade.refunds, [refundNo]: amountFen },
      refundTimes: { ...trade.refundTimes, [refundNo]: now().toISOString() },
    } as const;
    await tx.update(sandboxTrades).set(change).where(byKey(key));
    return { trade: { ...trade, ...change }, isRepeat: false };
  });
}
