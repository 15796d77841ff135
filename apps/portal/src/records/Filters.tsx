import type { RecordFilter, RecordKind } from '@baodan/api-client';
import { ActionForm, Button, FieldGrid, SelectField, TextField } from '@baodan/ui/internal/shell';
import { useState, type ReactNode } from 'react';
import { option } from '../shell/options';
import { useStatusName, type StatusCode } from './Status';
import { useText } from './texts';

const STATUSES: Record<RecordKind, StatusCode[]> = {
  quotations: [],
  orders: [
    'awaiting-upload',
    'underwriting',
    'unpaid',
    'paid',
    'issued',
    'declined',
    'closed',
    'refunded',
    'cancelled',
  ],
  policies: ['waiting', 'inForce', 'expiring', 'expired', 'cancelled'],
  endorsements: ['unpaid', 'paid', 'issued', 'closed', 'refunded'],
};

const FIELDS = ['search', 'status', 'from', 'to', 'utm'] as const;

export const filterIn = (query: URLSearchParams): RecordFilter =>
  Object.fromEntries(
    FIELDS.flatMap((field) => (query.get(field) ? [[field, query.get(field)] as const] : [])),
  );

interface FiltersProps {
  kind: RecordKind;
  filter: RecordFilter;
  isStaff: boolean;
  onFind: (filter: RecordFilter) => void;
  beside: ReactNode;
}

export function Filters({ kind, filter, isStaff, onFind, beside }: FiltersProps) {
  const [t, nameOf] = [useText(), useStatusName()];
  const [typed, setTyped] = useState<RecordFilter & { over: string }>();
  // What is typed gives way when the address changes, as it does on going back.
  const over = JSON.stringify(filter);
  const shown = typed?.over === over ? typed : filter;
  const bind = (field: keyof RecordFilter) => ({
    label: t(field),
    value: shown[field] ?? '',
    onChange: (value: string) => setTyped({ ...shown, over, [field]: value }),
  });
  function find(wanted: RecordFilter) {
    setTyped(undefined);
    onFind(Object.fromEntries(FIELDS.map((field) => [field, wanted[field]?.trim()])));
  }
  return (
    <ActionForm
      action={t('find')}
      onSubmit={() => Promise.resolve(find(shown))}
      beside={
        <>
          {FIELDS.some((field) => shown[field]) && (
            <Button onClick={() => find({})}>{t('clear')}</Button>
          )}
          {beside}
        </>
      }
    >
      <TextField
        type="search"
        hint={t(isStaff ? 'searchHint' : 'holderHint')}
        {...bind('search')}
      />
      <FieldGrid>
        {STATUSES[kind].length > 0 && (
          <SelectField
            {...bind('status')}
            options={[
              option('', t('any')),
              ...STATUSES[kind].map((status) => option(status, nameOf(status))),
            ]}
          />
        )}
        <TextField type="date" {...bind('from')} />
        <TextField type="date" {...bind('to')} />
        {isStaff && <TextField {...bind('utm')} />}
      </FieldGrid>
    </ActionForm>
  );
}
