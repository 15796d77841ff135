import type { BillKey } from '@baodan/api-client/internal/office';
import type { ReadBill, ReadLine } from '../../intake/bills/bill';
import { refused } from '../../platform/http/refusal';
import type { Context } from '../context';
import { GATEWAYS } from './bill-days';
import { openBills, requireOver } from './open-bills';
import { takeBills, type DayOfBill } from './take-bills';

const keyOf = ({ paymentId, refundId, amountFen }: ReadLine) =>
  [paymentId, refundId, amountFen].join();

/** A file may have several days in a table, and several tables for a day. One that is a copy of another adds nothing. */
function byDay(read: ReadBill[], meantDay: string | undefined): DayOfBill[] {
  const found = new Map<string, DayOfBill>();
  for (const { gateway, days, parts, lines } of read)
    for (const day of days.length === 0 && meantDay ? [meantDay] : days) {
      const before = found.get(day + gateway);
      const had = new Set(before?.lines.map(keyOf));
      found.set(day + gateway, {
        ...{ gateway, day, parts: [...new Set([...(before?.parts ?? []), ...parts])] },
        lines: [
          ...(before?.lines ?? []),
          ...lines.filter((line) => line.day === day && !had.has(keyOf(line))),
        ],
      });
    }
  return [...found.values()];
}

/** Reconciles the days of a file that someone gives, and says which they were. */
export async function importBills(
  context: Context,
  bytes: Uint8Array,
  meant: Partial<BillKey> = {},
): Promise<BillKey[]> {
  const days = byDay(await openBills(context, bytes, meant), meant.day);
  if (days.length === 0)
    throw refused(
      '这份账单没有交易，也就没有日期。请打开那一天，在那里上传',
      'This bill has no lines, and so no date. Upload it on its day’s page, or give --day.',
    );
  for (const { day } of days) requireOver(context, day);
  for (const name of GATEWAYS) {
    const its = days.filter(({ gateway }) => gateway === name);
    await takeBills(context, its, { source: 'uploaded', takenAt: context.now() });
  }
  return days.map(({ gateway, day }) => ({ gateway, day }));
}
