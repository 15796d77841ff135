import type { Call } from '../contract/call';
import type { RecordFilter, RecordKind } from '../contract/records';

export interface RecordTotals {
  /** With no `sums`, there are more than this. */
  count: number;
  /** The premium is what was paid, or for quotations what was quoted. */
  sums?: { premium: number; refunds: number; net: number };
}

/** Of all that a filter finds. It stops at 10,000 records, or 200 of a search, unless `addsAll`. */
export const getRecordTotals: Call<
  RecordFilter & { kind: RecordKind; addsAll?: boolean },
  RecordTotals
> = {
  method: 'POST',
  paths: ['/api/office/queryRecordTotals'],
  access: 'staff',
};

export type FilterChoices = Record<
  'channelId' | 'sellerId' | 'productCode' | 'insurerId',
  { value: string; label: string }[]
>;

/** What this login can narrow its lists by. */
export const getFilterChoices: Call<object, FilterChoices> = {
  method: 'POST',
  paths: ['/api/office/queryFilterChoices'],
  access: 'staff',
};
