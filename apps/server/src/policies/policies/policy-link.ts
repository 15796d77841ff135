import { and, eq, gt } from 'drizzle-orm';
import { type FastifyPluginCallback, type FastifyRequest } from 'fastify';
import { randomBytes } from 'node:crypto';
import { readStoredFile } from '../../platform/files/store-file';
import { sendFile } from '../../platform/http/send-file';
import { isInWechat } from '../../platform/pages/device';
import { lookupLink } from '../../platform/pages/lookup-link';
import { bothWays, html, sendPage, type Markup } from '../../platform/pages/page';
import { hasValue } from '../../platform/sealing/keyed';
import { policies } from '../../sales/cover/tables';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';
import { wholePdfOf } from './whole-pdf';

const LASTS_MS = 30 * 86_400_000;

/** Short, and only letters and digits, as an SMS template needs. */
export const newLinkCode = () => randomBytes(12).toString('hex');

export const linkTo = ({ settings }: Context, code: string) => `${settings.publicUrl}/p/${code}`;

const TITLE = '电子保单 E-policy';
const NO_DOWNLOADS = {
  zh: '微信内无法下载文件。请点右上角“…”，选择“在浏览器中打开”。',
  en: 'WeChat blocks downloads. Tap “…” at the top right, and choose “Open in Browser”.',
};

export const downloadLink = (url: string, { headers }: FastifyRequest): Markup =>
  html`${isInWechat(headers['user-agent']) ? html`<p class="note">${bothWays(NO_DOWNLOADS)}</p>` : ''}
    <p><a class="action" href="${url}">下载电子保单 Download the e-policy</a></p>`;

export const policyLinkRoutes: FastifyPluginCallback<Context> = (scope, context, done) => {
  const { db, now, catalogue } = context;
  scope.get<{ Params: { code: string }; Querystring: { download?: string } }>(
    '/p/:code(^\\w+$)',
    { config: { access: 'signed-link' } },
    async (request, reply) => {
      const { params, query, headers } = request;
      const [found] = await db
        .select({ policy: policies, home: orders.home, channelId: orders.channelId })
        .from(policies)

        .innerJoin(orders, eq(orders.id, policies.orderId))
        .where(
          and(
            hasValue(policies.linkCode, params.code),
            gt(policies.linkedAt, new Date(now().getTime() - LASTS_MS)),
          ),
        );
      if (found && isInWechat(headers['user-agent']) && !query.download)
        return sendPage(reply, context, TITLE, downloadLink('?download=1', request), found);
      if (found) {
        const pdf = await readStoredFile(db, await wholePdfOf(context, found.policy));
        return sendFile(reply.header('cache-control', 'no-store'), pdf);
      }
      const { hotline } = catalogue.broker;
      const words = {
        zh: `链接无效或已过期。请用投保人的手机号和证件号码查询保单，或致电 ${hotline}。`,
        en: `This link is wrong or has expired. Find your policy with the policyholder’s mobile and ID number, or call ${hotline}.`,
      };
      return sendPage(
        reply.code(404),
        context,
        TITLE,
        html`<p>${bothWays(words)}</p>
          ${lookupLink(context)}`,
      );
    },
  );
  done();
};
