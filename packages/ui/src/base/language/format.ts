import type { Period } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';

export function formatAmount(yuan: number, decimals = 2): string {
  const minimumFractionDigits = Number.isInteger(yuan) ? decimals : 2;
  return yuan.toLocaleString('en-US', { minimumFractionDigits, maximumFractionDigits: 2 });
}

/** What is added to a price, or taken off it. */
export const formatChange = (yuan: number) =>
  `${yuan < 0 ? '−' : '+'}¥${formatAmount(Math.abs(yuan))}`;

/** A sum insured, as each language says it: 30 万元, or ¥300K. */
export function formatSum(yuan: number, language: Language): string {
  const isRound = yuan >= 10_000 && yuan % 1_000 === 0;
  if (language === 'en-us') {
    const notation = isRound ? 'compact' : 'standard';
    return `¥${yuan.toLocaleString('en-US', { notation, maximumFractionDigits: 3 })}`;
  }
  return isRound ? `${yuan / 10_000} 万元` : `${formatAmount(yuan, 0)} 元`;
}

export function formatPeriod({ startDate, endDate }: Period, language: Language): string {
  const day = (date: string, year?: 'numeric') =>
    new Date(date).toLocaleDateString(language, {
      year,
      month: 'short',
      day: 'numeric',
      timeZone: 'UTC',
    });
  const inOneYear = startDate.slice(0, 4) === endDate.slice(0, 4);
  const year = inOneYear ? undefined : 'numeric';
  return language === 'en-us'
    ? `${day(startDate, year)} – ${day(endDate, 'numeric')}`
    : `${day(startDate, 'numeric')} – ${day(endDate, year)}`;
}

export function formatList(items: string[], language: Language): string {
  return items.join(language === 'en-us' ? ', ' : '、');
}

/** As it is read aloud: 4821 7305. */
export const formatOrderNo = (orderNo = '') => orderNo.replace(/^\d{4}/, '$& ');
