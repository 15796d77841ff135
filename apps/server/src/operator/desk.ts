import type { getDesk } from '@baodan/api-client';
import { asc, desc, eq } from 'drizzle-orm';
import { channels, contactRequests, sellers } from '../channels/tables';
import { AWAITS_REVIEW, companies } from '../companies/tables';
import { exportLog } from '../exports/tables';
import { linkToFile } from '../files/store-file';
import type { Handler } from '../http/operation';
import { invoices } from '../invoices/tables';
import { users } from '../logins/tables';
import { viewerFor } from '../logins/users';
import { orders } from '../orders/tables';
import { refunds } from '../payments/tables';
import { policies } from '../policies/tables';
import { toYuan } from '../pricing/money';

const MOST = 200;

const dated = <Row extends { createdAt: Date }>(row: Row) => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
});

export const describeDesk: Handler<typeof getDesk> = async (context) => {
  const { db } = context;
  const requested = await db
    .select({ invoice: invoices, policyNo: policies.policyNo })
    .from(invoices)
    .innerJoin(policies, eq(policies.id, invoices.policyId))
    .where(eq(invoices.status, 'requested'))
    .orderBy(asc(invoices.createdAt))
    .limit(MOST);
  const submitted = await db
    .select()
    .from(companies)
    .where(AWAITS_REVIEW)
    .orderBy(asc(companies.createdAt))
    .limit(MOST);
  const owed = await db
    .select({ refund: refunds, holder: orders.holder, account: orders.refundAccount })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .where(eq(refunds.status, 'awaiting-transfer'))
    .orderBy(asc(refunds.createdAt))
    .limit(MOST);
  const { by, what, subjects, createdAt } = exportLog;
  return {
    invoices: requested.map(({ invoice, policyNo }) => ({
      ...invoice.request,
      invoiceId: invoice.id,
      policyNo,
      amount: toYuan(invoice.amountFen),
    })),
    certificates: submitted.map(({ id, name, idNumber, photo }) => ({
      id,
      name,
      idNumber,
      photoUrl: photo ? linkToFile(context, photo) : undefined,
    })),
    refunds: owed.map(({ refund, holder, account }) => ({
      refundId: refund.id,
      amount: toYuan(refund.amountFen),
      holderName: holder.name,
      mobile: holder.mobile,
      account: account ?? undefined,
    })),
    contacts: (
      await db.select().from(contactRequests).orderBy(desc(contactRequests.createdAt)).limit(MOST)
    ).map(dated),
    sellers: await db
      .select({ sellerId: sellers.id, name: sellers.name, products: sellers.products })
      .from(sellers)
      .orderBy(sellers.id),
    channels: await db
      .select({ channelId: channels.id, name: channels.name })
      .from(channels)
      .orderBy(channels.id),
    users: (await db.select().from(users).orderBy(users.loginName)).map((user) => ({
      loginName: user.loginName,
      role: viewerFor(user).role,
      isDisabled: user.isDisabled,
    })),
    exports: (
      await db
        .select({ by, what, subjects, createdAt })
        .from(exportLog)
        .orderBy(desc(createdAt))
        .limit(MOST)
    ).map(dated),
  };
};
