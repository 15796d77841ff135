import { eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { chinaTime } from '../../china-time';
import { one } from '../../database/one';
import type { Job } from '../../jobs/queue';
import { sandboxTrades, type Trade } from '../tables';
import { loadSandboxKeys, SANDBOX_ACCOUNT, type SandboxKeys } from './keys';
import { encryptResource, signedHeaders } from './signatures';

const ANSWER_WITHIN_MS = 5_000;

export function describeTrade(trade: Trade) {
  const { amountFen: total, paidAt } = trade;
  return {
    appid: SANDBOX_ACCOUNT.appId,
    mchid: SANDBOX_ACCOUNT.merchantId,
    out_trade_no: trade.outTradeNo,
    transaction_id: trade.transactionId,
    trade_type: 'NATIVE',
    trade_state: trade.state,
    success_time: paidAt && chinaTime(paidAt),
    amount: { total, payer_total: total, currency: 'CNY', payer_currency: 'CNY' },
  };
}

export function notificationBody(keys: SandboxKeys, trade: object): string {
  return JSON.stringify({
    id: randomUUID(),
    create_time: chinaTime(new Date()),
    resource_type: 'encrypt-resource',
    event_type: 'TRANSACTION.SUCCESS',
    summary: '支付成功',
    resource: encryptResource(keys, 'transaction', trade),
  });
}

/** Like the real gateway, it tries again until the merchant answers 200 or 204. */
export const notifyMerchant: Job<{ outTradeNo: string }> = {
  name: 'sandbox-notify-merchant',
  async run({ db, settings }, { outTradeNo }) {
    const keys = await loadSandboxKeys(db);
    const trade = await one(
      db.select().from(sandboxTrades).where(eq(sandboxTrades.outTradeNo, outTradeNo)),
    );
    const body = notificationBody(keys, describeTrade(trade));
    // The merchant is this very server, which may since have restarted on another port.
    const answer = await fetch(`${settings.ownUrl}${new URL(trade.notifyUrl).pathname}`, {
      method: 'POST',
      headers: signedHeaders(keys, body),
      body,
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    if (answer.status !== 200 && answer.status !== 204) {
      throw new Error(`The merchant answered ${answer.status}.`);
    }
  },
};
