import { and, eq, gt } from 'drizzle-orm';
import type { FastifyPluginCallback, FastifyReply } from 'fastify';
import type { Context } from '../context';
import { PUBLIC } from '../http/access';
import { acceptForms, FORM } from '../http/form-body';
import { Refusal } from '../http/refusal';
import { toYuan } from '../pricing/money';
import { html, sendPage } from './page';
import { sandboxTrades, type Trade } from './tables';
import { notifyMerchant } from './wechat/notify-merchant';

export const CASHIER_PATH = '/sandbox/cashier';

type Outcome = 'unpaid' | 'paid' | 'closed';

const ACTIONS = {
  unpaid: html`<form method="post">
    <button class="action" name="outcome" value="paid">确认支付 Pay</button>
  </form>`,
  paid: html`<p role="status">
    支付成功！请回到投保页面。<br /><span lang="en">Paid. Go back to the checkout.</span>
  </p>`,
  closed: html`<p role="status">
    该支付已失效，请回到投保页面重新发起。<br />
    <span lang="en">This payment has expired. Go back to the checkout and start it again.</span>
  </p>`,
};

async function findTrade({ db, now }: Context, id: string): Promise<Trade & { outcome: Outcome }> {
  const [trade] = await db.select().from(sandboxTrades).where(eq(sandboxTrades.transactionId, id));
  if (!trade) {
    throw new Refusal('notFound', { zh: '未找到该支付', en: 'No such payment.' }, { status: 404 });
  }
  if (trade.paidAt) return { ...trade, outcome: 'paid' };
  const isOpen = trade.state === 'NOTPAY' && trade.expiresAt > now();
  return { ...trade, outcome: isOpen ? 'unpaid' : 'closed' };
}

async function pay({ db, queue, now }: Context, id: string): Promise<void> {
  const { transactionId, state, expiresAt } = sandboxTrades;
  await db.transaction(async (tx) => {
    const [trade] = await tx
      .update(sandboxTrades)
      .set({ state: 'SUCCESS', paidAt: now() })
      .where(and(eq(transactionId, id), eq(state, 'NOTPAY'), gt(expiresAt, now())))
      .returning({ outTradeNo: sandboxTrades.outTradeNo });
    if (trade) await queue.enqueue(tx, notifyMerchant, trade);
  });
}

function sendCashier(reply: FastifyReply, trade: Trade & { outcome: Outcome }): FastifyReply {
  return sendPage(
    reply,
    '模拟收银台 Simulated cashier',
    html`<p>${trade.description}</p>
      <p class="amount">¥${toYuan(trade.amountFen).toFixed(2)}</p>
      ${ACTIONS[trade.outcome]}`,
  );
}

/** Stands in for the payer's phone: a page for people, and a JSON post for scripts. */
export const cashierRoutes: FastifyPluginCallback<Context> = (scope, context, done) => {
  interface Route {
    Params: { id: string };
    Body: { outcome?: unknown } | null | undefined;
  }
  const path = `${CASHIER_PATH}/:id(^\\w+$)`;
  acceptForms(scope);

  scope.get<Route>(path, PUBLIC, async ({ params }, reply) =>
    sendCashier(reply, await findTrade(context, params.id)),
  );

  scope.post<Route>(path, PUBLIC, async ({ params, body, headers }, reply) => {
    if (body?.outcome !== 'paid') {
      const hint = '{"outcome": "paid"}';
      const reason = { zh: `请以 JSON 发送 ${hint}`, en: `Post ${hint} as JSON.` };
      throw new Refusal('refused', reason, { status: 400 });
    }
    await pay(context, params.id);
    const { outcome } = await findTrade(context, params.id);
    if (headers['content-type']?.startsWith(FORM)) return reply.redirect(params.id, 303);
    return reply.code(outcome === 'paid' ? 200 : 409).send({ outcome });
  });
  done();
};
