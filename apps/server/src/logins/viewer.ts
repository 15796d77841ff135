import { isCompany } from '@baodan/validators';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { Refusal } from '../http/refusal';
import { orders, type Order } from '../orders/tables';

/** Whoever has logged in. A holder is known by what they gave, and by the phone that they have proved. */
export interface Viewer {
  role: 'holder';
  mobile: string;
  idNumber: string;
  provenPhone?: string;
}

const NEEDS_CODE = {
  zh: '请先验证投保时填写的手机号',
  en: 'First confirm the mobile number on the order.',
};

const holderHas = (field: 'mobile' | 'idNumber', value: string) =>
  eq(sql`${orders.holder}->>${sql.raw(`'${field}'`)}`, value);

/** The one condition by which orders, and all that hangs on them, are kept from others. */
export function visibleTo({ mobile, idNumber }: Viewer): SQL | undefined {
  return and(holderHas('mobile', mobile), holderHas('idNumber', idNumber));
}

export function requireMayChange({ provenPhone }: Viewer, { holder }: Order): void {
  if (provenPhone !== holder.mobile) throw new Refusal('needsCode', NEEDS_CODE);
}

/** A company's phone and number are public, and so prove nothing. */
export function requireMayDownload(viewer: Viewer, order: Order): void {
  if (isCompany(order.holder)) requireMayChange(viewer, order);
}
