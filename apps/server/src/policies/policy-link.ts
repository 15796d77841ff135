import { and, eq, gt } from 'drizzle-orm';
import type { FastifyPluginCallback } from 'fastify';
import { randomBytes } from 'node:crypto';
import type { Context } from '../context';
import { files } from '../files/tables';
import { sendFile } from '../http/serve-contract';
import { bothWays, html, sendPage } from '../pages/page';
import { policies } from './tables';

const LASTS_MS = 30 * 86_400_000;

/** Short, and only letters and digits, as an SMS template needs. */
export const newLinkCode = () => randomBytes(12).toString('hex');

export const linkTo = ({ settings }: Context, code: string) => `${settings.publicUrl}/p/${code}`;

export const policyLinkRoutes: FastifyPluginCallback<Context> = (scope, context, done) => {
  const { db, now, catalogue } = context;
  scope.get<{ Params: { code: string } }>(
    '/p/:code(^\\w+$)',
    { config: { access: 'signed-link' } },
    async ({ params }, reply) => {
      const [found] = await db
        .select({ pdf: files })
        .from(policies)
        .innerJoin(files, eq(files.id, policies.pdfId))
        .where(
          and(
            eq(policies.linkCode, params.code),
            gt(policies.linkedAt, new Date(now().getTime() - LASTS_MS)),
          ),
        );
      if (found) return sendFile(reply.header('cache-control', 'no-store'), found.pdf);
      const { hotline } = catalogue.broker;
      const words = {
        zh: `链接无效或已过期，请致电 ${hotline} 索取保单。`,
        en: `This link is wrong or has expired. Call ${hotline} for your policy.`,
      };
      return sendPage(
        reply.code(404),
        context.settings,
        '电子保单 E-policy',
        html`<p>${bothWays(words)}</p>`,
      );
    },
  );
  done();
};
