import type { RecordFilter } from '@baodan/api-client';

export const CHOSEN = ['channelId', 'sellerId', 'productCode', 'insurerId'] as const;

export const FIELDS = ['search', 'status', ...CHOSEN, 'from', 'to', 'utm'] as const;

export const filterIn = (query: URLSearchParams): RecordFilter =>
  Object.fromEntries(
    FIELDS.flatMap((field) => (query.get(field) ? [[field, query.get(field)] as const] : [])),
  );

export const trimmed = (typed: RecordFilter): RecordFilter =>
  Object.fromEntries(FIELDS.map((field) => [field, typed[field]?.trim()]));
