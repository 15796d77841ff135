import { PARTNER_CALLS as calls } from '@baodan/api-client/internal/partner';
import { balanceOfChannel } from '../../money/prepaid/pay-for-channel';
import { toYuan } from '../../platform/money';
import { getStatement, listStatements } from '../account/statement';
import { answer, type PartnerOperation } from '../api/operation';
import type { Context } from '../context';
import { cancelOrder } from './cancel-order';
import { changeOrder } from './change-order';
import { placeOrder } from './place-order';
import { getOrder, listOrders } from './read-orders';

export const orderAnswers: PartnerOperation<Context>[] = [
  answer(calls.createOrder, placeOrder),
  answer(calls.getOrder, getOrder),
  answer(calls.listOrders, listOrders),
  answer(calls.changeOrder, changeOrder),
  answer(calls.cancelOrder, cancelOrder),
  answer(calls.listStatements, listStatements),
  answer(calls.getStatement, getStatement),
  answer(calls.getBalance, async ({ db }, _, { channel }) => ({
    available: toYuan(await balanceOfChannel(db, channel.id)),
  })),
];
