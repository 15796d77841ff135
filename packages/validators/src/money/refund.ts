import { periodDays, startOfChinaDate } from '../dates/calendar';
import type { Period } from '../travel/trip';

export interface Cancellation extends Period {
  /** What was paid, in fen. */
  paidFen: number;
  /** When the holder asked to cancel. */
  requestedAt: Date;
  /** A claim has occurred or been paid. */
  hasClaim?: boolean | undefined;
  /** Days of notice, which count as used once cover has started. 30 for annual plans. */
  noticeDays?: number | undefined;
  /** For a product that refunds nothing after this many days in force. */
  noRefundAfterDays?: number | undefined;
}

const DAY_MS = 86_400_000;
const KEPT_BY_INSURER_PERCENT = 10n;

/** Part of a day counts as a day. 0 before the start date. */
export function daysInForce(startDate: string, at: Date): number {
  const inForceMs = at.getTime() - startOfChinaDate(startDate).getTime();
  return inForceMs < 0 ? 0 : Math.max(1, Math.ceil(inForceMs / DAY_MS));
}

/** In fen: all of it before the start date, and then 90% of the part that is unused. */
export function refundOnCancellation(cancellation: Cancellation): number {
  const {
    paidFen,
    startDate,
    endDate,
    noticeDays = 0,
    noRefundAfterDays = Infinity,
  } = cancellation;
  if (cancellation.hasClaim) return 0;
  const daysUsed = daysInForce(startDate, cancellation.requestedAt);
  if (daysUsed === 0) return paidFen;
  if (daysUsed > noRefundAfterDays) return 0;
  const days = periodDays(startDate, endDate);
  const unusedDays = Math.max(0, days - daysUsed - noticeDays);
  // Whole numbers throughout, rounded once and half up.
  const numerator = BigInt(paidFen) * BigInt(unusedDays) * (100n - KEPT_BY_INSURER_PERCENT);
  const denominator = BigInt(days) * 100n;
  return Number((2n * numerator + denominator) / (2n * denominator));
}
