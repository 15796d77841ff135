import { isCompany } from '@baodan/validators';
import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import { Refusal } from '../http/refusal';
import { takesSms } from '../messages/send';
import { orders, type Order } from '../orders/tables';

/** A holder is known by what they gave, and by the phone that they have proved. */
export interface HolderViewer {
  role: 'holder';
  mobile?: string;
  idNumber?: string;
  name?: string;
  provenPhone?: string;
}

export type StaffViewer = { loginName: string } & (
  | { role: 'seller'; sellerId: string }
  | { role: 'channel'; channelId: string }
  | { role: 'operator' }
);

/** Whoever has logged in. */
export type Viewer = HolderViewer | StaffViewer;

const NO_MOBILE = {
  zh: '该订单的电话无法接收短信，请联系您的销售人员或致电客服办理',
  en: 'This order’s phone cannot take an SMS. Ask your seller, or call us.',
};
const NEEDS_CODE = {
  zh: '请先验证投保时填写的手机号',
  en: 'First confirm the mobile number on the order.',
};

const holderHas = (field: 'mobile' | 'name', value: string | undefined) =>
  value === undefined ? undefined : eq(sql`${orders.holder}->>${sql.raw(`'${field}'`)}`, value);

/** As it was given, or as a correction has it. */
const hasNumber = (idNumber: string) => sql`${orders.id} = any(array(
  select unnest(array[own.id, amended.order_id]) from orders as own
  left join policies as amended on amended.id = own.endorsed_policy_id and own.status = 'issued'
  where own.holder->>'idNumber' = ${idNumber}))`;

/** The one condition by which orders, and all that hangs on them, are kept from others. */
export function visibleTo(viewer: Viewer): SQL | undefined {
  switch (viewer.role) {
    case 'operator':
      return undefined;
    case 'seller':
      return eq(orders.sellerId, viewer.sellerId);
    case 'channel':
      return eq(orders.channelId, viewer.channelId);
    case 'holder':
      // Nobody has checked what a draft says of its holder.
      return and(
        holderHas('mobile', viewer.mobile),
        viewer.idNumber === undefined ? undefined : hasNumber(viewer.idNumber),
        holderHas('name', viewer.name),
        ne(orders.status, 'draft'),
      );
  }
}

export const mayChange = (viewer: Viewer, { holder }: Pick<Order, 'holder'>) =>
  viewer.role !== 'holder' || viewer.provenPhone === holder.mobile;

export function requireMayChange(viewer: Viewer, order: Order): void {
  if (mayChange(viewer, order)) return;
  requireMobile(order.holder.mobile);
  throw new Refusal('needsCode', NEEDS_CODE);
}

/** A company's phone and number are public, and a person's name nearly so. They prove nothing. */
export function requireMayDownload(viewer: Viewer, order: Order): void {
  if (isCompany(order.holder) || (viewer.role === 'holder' && !viewer.mobile))
    requireMayChange(viewer, order);
}

/** Nobody is asked for a code that cannot come. */
export function requireMobile(phone: string): void {
  if (!takesSms(phone)) throw new Refusal('refused', NO_MOBILE);
}
