import { getPolicyPdf, type getPolicyResult, type IssuedPolicy } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import { notYet } from '../../money/payments/payment-status';
import { one } from '../../platform/database/one';
import { readStoredFile } from '../../platform/files/store-file';
import type { Handler } from '../../platform/http/operation';
import { signLink } from '../../platform/secrets/signed-link';
import { policies } from '../../sales/cover/tables';
import { findOrder } from '../../sales/orders/find-order';
import { hasOrderToken } from '../../sales/orders/order-token';
import { hasEnded, wrongState } from '../../sales/orders/states';
import type { Order } from '../../sales/orders/tables';
import type { Context } from '../context';
import { wholePdfOf } from './whole-pdf';

// An order's id travels in URLs, so after a day it no longer opens a document full of ID numbers.
const OPEN_TO_ORDER_ID_MS = 24 * 3_600_000;

export const pdfUrlOf = (context: Context, policyNo: string) =>
  signLink(context, getPolicyPdf.paths[0].replace('{policyNo}', encodeURIComponent(policyNo)));

export async function issuedPolicyOf(
  context: Context,
  order: Order,
  hasToken: boolean,
): Promise<IssuedPolicy> {
  const { policyNo, issuedAt } = await one(
    context.db
      .select({ policyNo: policies.policyNo, issuedAt: policies.issuedAt })
      .from(policies)
      .where(
        order.endorsedPolicyId
          ? eq(policies.id, order.endorsedPolicyId)
          : eq(policies.orderId, order.id),
      )
      .orderBy(policies.policyNo)
      .limit(1),
  );
  const issued = { policyNo, orderNo: order.orderNo };
  const isRecent = context.now().getTime() - issuedAt.getTime() < OPEN_TO_ORDER_ID_MS;
  if (!hasToken && (order.isHosted || order.kind !== 'new' || !isRecent)) return issued;
  return { ...issued, pdfUrl: pdfUrlOf(context, policyNo) };
}

export const policyResult: Handler<Context, typeof getPolicyResult> = async (
  context,
  input,
  caller,
) => {
  const order = await findOrder(context.db, input.policyId);
  if (order.status !== 'issued') throw hasEnded(order) ? wrongState(order) : notYet();
  return issuedPolicyOf(context, order, hasOrderToken(context, order.id, caller));
};

export const policyPdf: Handler<Context, typeof getPolicyPdf> = async (context, { policyNo }) => {
  const policy = await one(
    context.db.select().from(policies).where(eq(policies.policyNo, policyNo)),
  );
  return readStoredFile(context.db, await wholePdfOf(context, policy));
};
