import { addDays, chinaDate, isDate } from '@baodan/validators';
import type { FastifyPluginCallback } from 'fastify';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import { Refusal } from '../../platform/http/refusal';
import { PUBLIC } from '../../platform/http/route-access';
import { sendFile } from '../../platform/http/send-file';
import { html } from '../../platform/pages/page';
import { zipAlipayBill } from '../alipay/bill';
import type { Context } from '../context';
import { writeWechatBill } from '../wechat/bill';
import { dayBook } from './entries';

const FILES = {
  wechat: { extension: 'csv', type: 'text/csv; charset=utf-8', write: writeWechatBill },
  alipay: { extension: 'zip', type: 'application/zip', write: zipAlipayBill },
};

const NO_BILL = {
  zh: '这一天没有交易，或账单尚未生成',
  en: 'That day has no trades, or its bill is not ready.',
};

export const billPath = (gateway: GatewayName, day: string) => `/sandbox/bills/${gateway}/${day}`;

export function billLinks({ now, settings: { publicUrl } }: Context) {
  const today = chinaDate(now());
  const days = [today, addDays(today, -1)].map(
    (day) =>
      html`<p>
        ${day}: <a href="${publicUrl}${billPath('wechat', day)}">微信支付 WeChat Pay</a> ·
        <a href="${publicUrl}${billPath('alipay', day)}">支付宝 Alipay</a>
      </p>`,
  );
  return html`<h2>下载账单 Download a bill</h2>
    ${days}`;
}

/** Stands in for the download in each gateway's console. Alipay's API sends the merchant here too. */
export const billRoutes: FastifyPluginCallback<Context> = (scope, { db }, done) => {
  for (const gateway of ['wechat', 'alipay'] as const)
    scope.get<{ Params: { day: string } }>(
      billPath(gateway, ':day'),
      PUBLIC,
      async ({ params: { day } }, reply) => {
        const book = isDate(day) && (await dayBook(db, gateway, day));
        if (typeof book !== 'object') throw new Refusal('notFound', NO_BILL, { status: 404 });
        const { extension, type, write } = FILES[gateway];
        return sendFile(reply, {
          name: `${gateway}-${day}.${extension}`,
          type,
          bytes: await write(book),
        });
      },
    );
  done();
};
