import { chinaDate } from '@baodan/validators';
import { reconcileDay } from '../../office/reconciliation/reconcile-day';
import { cashierUrl } from '../cashier';
import { openTrade } from '../gateway-books';
import type { Act } from './scene';
import { payAtCashier } from './pay';

export const reconcileBills =
  (day: string): Act =>
  async ({ stage: { context } }) => {
    await reconcileDay(context, { gateway: 'wechat', day });
    await reconcileDay(context, { gateway: 'alipay', day });
  };

/** Money that reaches the merchant account with no order of ours, and so is a difference in its day's bill. */
export const payAtCounter: Act = async ({ stage }) => {
  const { context } = stage;
  const trade = await openTrade(context, {
    ...{ gateway: 'wechat', product: 'NATIVE', description: '门店收款码', amountFen: 26_000 },
    outTradeNo: `SHOP-${chinaDate(context.now())}`,
    notifyUrl: context.settings.publicUrl,
    expiresAt: new Date(context.now().getTime() + 60_000),
  });
  await payAtCashier(stage, cashierUrl(context.settings, trade), { notification: 'silent' });
};
