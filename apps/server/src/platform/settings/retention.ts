import type { Environment } from './environment';
import { StartupError, type Attempt } from './startup-error';

/** How long orders are kept. The days are for those that never took money. */
export interface Retention {
  draftDays: number;
  /** A draft that staff saved, or whose price they adjusted. */
  quotationDays: number;
  /** An order that was placed, and then closed or was declined. */
  unpaidDays: number;
  /** After a paid order's cover has ended. Without it, paid orders are kept for good. */
  paidYears: number | undefined;
}

/** Article 87 of the Insurance Law, for a term of up to a year and for a longer one. */
export const LEAST_YEARS = { short: 5, long: 10 };

/** Nothing brings back what this erases, so a slip must stop the start. */
function readPaidYears({ BAODAN_KEEP_PAID_YEARS: text }: Environment): number | undefined {
  if (!text) return undefined;
  if (/^\d\d?$/.test(text) && Number(text) >= LEAST_YEARS.short) return Number(text);
  throw new StartupError(
    `BAODAN_KEEP_PAID_YEARS is "${text}". Set it to a number of years from ${LEAST_YEARS.short} to 99, or leave it unset to keep paid orders.`,
  );
}

function readDays(name: string, text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new StartupError(`${name} is "${text}". Set it to a number of days from 1 to 9999.`);
}

export function readRetention(env: Environment, attempt: Attempt): Retention {
  const days = (name: string, usual: number) =>
    attempt(() => readDays(name, env[name] || String(usual)), usual);
  return {
    draftDays: days('BAODAN_KEEP_DRAFT_DAYS', 30),
    quotationDays: days('BAODAN_KEEP_QUOTATION_DAYS', 365),
    unpaidDays: days('BAODAN_KEEP_UNPAID_DAYS', 90),
    paidYears: attempt(() => readPaidYears(env), undefined),
  };
}
