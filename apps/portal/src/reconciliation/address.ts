import type { BillKey } from '@baodan/api-client/internal/office';
import { isDate } from '@baodan/validators';
import { pathWith } from '../shell/page-url';

const PAGE = '/office/reconciliation';
const MONTHS_OFFERED = 24;

const GATEWAYS = ['wechat', 'alipay'] as const;

export const monthPath = (day: string) => pathWith(PAGE, { month: day.slice(0, 7) });
export const billPath = ({ gateway, day }: BillKey) => pathWith(PAGE, { gateway, day });

/** What an address asks for. A part that makes no sense is left out. */
export function viewIn(query: URLSearchParams): { bill?: BillKey; month?: string } {
  const [day, month] = [query.get('day') ?? '', query.get('month') ?? ''];
  const gateway = GATEWAYS.find((name) => name === query.get('gateway'));
  if (gateway && isDate(day)) return { bill: { gateway, day } };
  return isDate(`${month}-01`) ? { month } : {};
}

/** The latest first. */
export function monthsUpTo(lastDay: string, shown: string): string[] {
  const last = new Date(lastDay);
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) =>
    new Date(Date.UTC(last.getUTCFullYear(), last.getUTCMonth() - back)).toISOString().slice(0, 7),
  );
  return [...new Set([...months, shown])];
}
