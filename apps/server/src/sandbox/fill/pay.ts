import { payByVoucher, payFromBalance, startPayment } from '@baodan/api-client';
import type { Product } from '../../catalogue/products/product';
import { methodsOf } from '../../money/payments/methods';
import { accountId, openAccount, receiveTransfer } from '../../money/prepaid/accounts';
import { toFen } from '../../platform/money';
import { SANDBOX_PASSWORD } from '../seed';
import type { Scene } from './scene';
import type { Stage } from './stage';
import { send, type Ask } from './visitor';

/** With `nothing`, a code is shown and never scanned. */
export type Way = 'wechat' | 'alipay' | 'balance' | 'voucher' | 'nothing';

export interface Bill {
  policyId: string;
  totalPremium: number;
  product: Product;
  holderName: string;
  /** The name of the seller's prepaid account. */
  account?: string | undefined;
}

const TOP_UP_FEN = toFen(10_000);

const transferNumber = ({ dice }: Scene) => `TR${dice.between(1e9, 1e10 - 1)}`;

/** Tops an account up first if need be, so that the money which it had before is all still there. */
export async function provideFor(scene: Scene, account: string, yuan: number): Promise<void> {
  const { db, now } = scene.stage.context;
  const leftFen = (scene.funds.get(account) ?? 0) - toFen(yuan);
  const fen = leftFen < 0 ? Math.ceil(-leftFen / TOP_UP_FEN) * TOP_UP_FEN : 0;
  if (fen > 0)
    await receiveTransfer(db, accountId('balance', account), fen, transferNumber(scene), now());
  scene.funds.set(account, leftFen + fen);
}

export const payAtCashier = (stage: Stage, payUrl: string, how = {}) =>
  send(stage, {
    method: 'POST',
    url: payUrl.slice(stage.context.settings.publicUrl.length),
    payload: { outcome: 'paid', ...how },
  });

/** In that way if the product allows it, and otherwise by a code. */
export async function pay(scene: Scene, ask: Ask, bill: Bill, way: Way): Promise<void> {
  const { db, now, gateways } = scene.stage.context;
  const { policyId, totalPremium, account } = bill;
  const methods = methodsOf(bill.product, gateways);
  const isAllowed = methods.some(({ kind }) => kind === way);

  if (way === 'balance' && isAllowed && account) {
    await provideFor(scene, account, totalPremium);
    await ask(payFromBalance, { policyId, totalPremium, account, password: SANDBOX_PASSWORD });
  } else if (way === 'voucher' && isAllowed) {
    const evidenceNum = transferNumber(scene);
    const id = accountId('voucher', evidenceNum);
    await receiveTransfer(db, id, toFen(totalPremium), evidenceNum, now());
    await openAccount(db, { id, payer: bill.holderName, createdAt: now() });
    await ask(payByVoucher, { policyId, totalPremium, evidenceNum });
  } else {
    const codes = methods.filter((one) => one.kind === 'qr' && one.gateways.length === 1);
    const { code } = codes.find((one) => one.gateways[0] === way) ?? scene.dice.pick(codes);
    const { payUrl } = await ask(startPayment, { policyId, totalPremium, payMethod: code });
    if (way !== 'nothing') await payAtCashier(scene.stage, payUrl);
  }
}
