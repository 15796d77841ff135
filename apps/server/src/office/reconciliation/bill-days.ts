import type { BillKey } from '@baodan/api-client/internal/office';
import { addDays, chinaDate, startOfChinaDate } from '@baodan/validators';
import { and, eq, gte, lt, sql, type AnyColumn } from 'drizzle-orm';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import type { Transaction } from '../../platform/database/open-database';
import { say, type Localized } from '../../platform/localized';
import type { Context } from '../context';
import type { Bill } from './tables';

const HOUR_MS = 3_600_000;
/** Both providers promise a bill by this hour of the next day. */
const DUE_HOUR = 10;
const LATE_HOUR = 14;
/** WeChat Pay keeps bills for three months. */
export const KEPT_DAYS = 88;

export const PROVIDERS: Record<GatewayName, Localized> = {
  wechat: say('微信支付', 'WeChat Pay'),
  alipay: say('支付宝', 'Alipay'),
};

export const GATEWAYS = Object.keys(PROVIDERS) as GatewayName[];

const hoursAfter = (day: string, hours: number) =>
  new Date(startOfChinaDate(addDays(day, 1)).getTime() + hours * HOUR_MS);

export const endOf = (day: string) => hoursAfter(day, 0);
export const dueAt = (day: string) => hoursAfter(day, DUE_HOUR);
export const lateAt = (day: string) => hoursAfter(day, LATE_HOUR);

export const lastDueDay = (now: Date) =>
  addDays(chinaDate(new Date(now.getTime() - DUE_HOUR * HOUR_MS)), -1);

/** The simulated gateways give today's bill too, so that it can be tried at once. */
export const lastDay = ({ now, settings }: Context) =>
  addDays(chinaDate(now()), settings.sandbox ? 0 : -1);

/** After an eighth of the time since it was due, from a quarter of an hour to six hours. */
export function nextLook(day: string, now: Date): Date {
  if (now < dueAt(day)) return dueAt(day);
  const waitMs = (now.getTime() - dueAt(day).getTime()) / 8;
  return new Date(now.getTime() + Math.min(Math.max(waitMs, HOUR_MS / 4), 6 * HOUR_MS));
}

export const isProvisional = ({ day, takenAt }: Bill) => takenAt !== null && takenAt < endOf(day);

/** Whether the provider may yet have more to give. Alipay's word for no trades also means that it is late. */
export const isWanting = (bill: Bill) =>
  bill.parts.length < 2 ||
  isProvisional(bill) ||
  (bill.source === 'fetched' && bill.paymentCount + bill.refundCount === 0);

export const isOf = (table: Record<keyof BillKey, AnyColumn>, { gateway, day }: BillKey) =>
  and(eq(table.gateway, gateway), eq(table.day, day));

export const isOn = (moment: AnyColumn, day: string) =>
  and(gte(moment, startOfChinaDate(day)), lt(moment, endOf(day)));

/** One day's lines can explain another's, so a provider's bills change one at a time. */
export const withBillsLocked = <Value>(
  { db }: Context,
  gateway: GatewayName,
  work: (tx: Transaction) => Promise<Value>,
): Promise<Value> =>
  db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`baodan bills ${gateway}`}))`);
    return work(tx);
  });
