import type { Job } from '../platform/jobs/job';
import { alipayNotifier } from './alipay/notification';
import type { Context } from './context';
import { findTrade } from './gateway-books';
import { loadSandboxKeys } from './gateway-keys';
import type { Trade } from './tables';
import { wechatNotifier } from './wechat/notification';

const NOTIFIERS = { wechat: wechatNotifier, alipay: alipayNotifier };
const ANSWER_WITHIN_MS = 5_000;

/** Like the real gateways, it tries again until the merchant acknowledges. */
export const notifyMerchant: Job<Context, Pick<Trade, 'gateway' | 'outTradeNo'>> = {
  name: 'sandbox-notify-merchant',
  atOnce: 8,
  async run({ db, settings }, key) {
    const trade = await findTrade(db, key);
    const notifier = NOTIFIERS[trade.gateway];
    // The merchant is this very server, though another may have taken the payment.
    const answer = await fetch(`${settings.ownUrl}${new URL(trade.notifyUrl).pathname}`, {
      method: 'POST',
      ...notifier.write(await loadSandboxKeys(db), trade),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    if (!notifier.isAcknowledged({ status: answer.status, text: await answer.text() })) {
      throw new Error(`The merchant answered ${answer.status}, and did not acknowledge.`);
    }
  },
};
