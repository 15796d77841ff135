import { cleanDate, isDate, type IsoDate } from '../dates/calendar';
import { error, type Problem } from '../problem';

/** The expiry date of a certificate that never expires. */
export const LONG_TERM: IsoDate = '9999-12-31';

export function cleanIdExpiry(text: string): string {
  const date = cleanDate(text);
  return /^(?:长期|永久)(?:有效)?$|^(?:long-?term|permanent)$/i.test(date) ? LONG_TERM : date;
}

/** A certificate is valid through the day that it expires. */
export function checkIdExpiry(text: string, today: IsoDate): Problem | undefined {
  const date = cleanIdExpiry(text);
  if (!date) return error('idExpiry.required');
  if (!isDate(date)) return error('date.invalid');
  if (date < today) return error('idExpiry.past');
}
