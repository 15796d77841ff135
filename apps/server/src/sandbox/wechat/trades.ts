import { eq } from 'drizzle-orm';
import { date, number, object, string } from 'yup';
import type { Context } from '../../context';
import type { Transaction } from '../../database/open-database';
import { randomId } from '../../database/random-id';
import { CASHIER_PATH } from '../cashier';
import { sandboxTrades, type Trade } from '../tables';
import { SANDBOX_ACCOUNT } from './keys';

/** An error as WeChat Pay reports it. */
export class GatewayError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(code);
  }
}

const merchantNumber = () =>
  string()
    .required()
    .matches(/^[\w|*-]{6,32}$/);
const fen = () => number().strict().required().integer().positive();

const createBody = object({
  appid: string().required().oneOf([SANDBOX_ACCOUNT.appId]),
  mchid: string().required().oneOf([SANDBOX_ACCOUNT.merchantId]),
  description: string().required().max(127),
  out_trade_no: merchantNumber(),
  time_expire: date().required(),
  notify_url: string()
    .required()
    .matches(/^https?:\/\/[^?]+$/),
  amount: object({ total: fen() }),
});

const refundBody = object({
  out_trade_no: merchantNumber(),
  out_refund_no: merchantNumber(),
  amount: object({ refund: fen(), total: fen(), currency: string().required().oneOf(['CNY']) }),
});

const byNumber = (outTradeNo: string) => eq(sandboxTrades.outTradeNo, outTradeNo);

async function lockTrade(tx: Transaction, outTradeNo: string): Promise<Trade> {
  const [trade] = await tx.select().from(sandboxTrades).where(byNumber(outTradeNo)).for('update');
  if (!trade) throw new GatewayError(404, 'ORDER_NOT_EXIST');
  return trade;
}

export function createTrade({ db, settings }: Context, body: unknown): Promise<object> {
  const { out_trade_no, description, amount, notify_url, time_expire } =
    createBody.validateSync(body);
  return db.transaction(async (tx) => {
    await tx
      .insert(sandboxTrades)
      .values({
        outTradeNo: out_trade_no,
        transactionId: randomId(),
        description,
        amountFen: amount.total,
        notifyUrl: notify_url,
        state: 'NOTPAY',
        expiresAt: time_expire,
      })
      .onConflictDoNothing();
    const trade = await lockTrade(tx, out_trade_no);
    if (trade.amountFen !== amount.total) throw new GatewayError(403, 'OUT_TRADE_NO_USED');
    if (trade.paidAt) throw new GatewayError(400, 'ORDERPAID');
    if (trade.state === 'CLOSED') throw new GatewayError(400, 'ORDER_CLOSED');
    return { code_url: `${settings.publicUrl}${CASHIER_PATH}/${trade.transactionId}` };
  });
}

export function closeTrade({ db }: Context, outTradeNo: string): Promise<void> {
  return db.transaction(async (tx) => {
    if ((await lockTrade(tx, outTradeNo)).paidAt) throw new GatewayError(400, 'ORDERPAID');
    await tx.update(sandboxTrades).set({ state: 'CLOSED' }).where(byNumber(outTradeNo));
  });
}

export function refundTrade({ db }: Context, body: unknown): Promise<object> {
  const { out_trade_no, out_refund_no, amount } = refundBody.validateSync(body);
  return db.transaction(async (tx) => {
    const trade = await lockTrade(tx, out_trade_no);
    const refunds = { ...trade.refunds, [out_refund_no]: amount.refund };
    const refunded = Object.values(refunds).reduce((sum, part) => sum + part);
    if (!trade.paidAt || amount.total !== trade.amountFen || refunded > trade.amountFen) {
      throw new GatewayError(400, 'INVALID_REQUEST');
    }
    await tx.update(sandboxTrades).set({ state: 'REFUND', refunds }).where(byNumber(out_trade_no));
    return { out_trade_no, out_refund_no, status: 'SUCCESS', amount };
  });
}
