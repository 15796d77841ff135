import type { RecordFilter, RecordKind } from '@baodan/api-client';
import type { FilterChoices } from '@baodan/api-client/internal/office';
import { Button, DateField, SelectField, TextField } from '@baodan/ui';
import { ActionForm, FieldGrid } from '@baodan/ui/internal/shell';
import { ActionButton } from '../shell/ActionButton';
import { FilterFold } from '../shell/FilterFold';
import { option } from '../shell/options';
import { useEdits } from '../shell/use-edits';
import { useStatusName, type StatusCode } from './Status';
import { CHOSEN, FIELDS, trimmed } from './filter';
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
  endorsements: ['unpaid', 'paid', 'issued', 'closed', 'declined', 'refunded'],
};

interface FiltersProps {
  kind: RecordKind;
  filter: RecordFilter;
  isStaff: boolean;
  choices?: FilterChoices | undefined;
  onFind: (filter: RecordFilter) => void;
  /** Without it there is no export. */
  onExport?: ((filter: RecordFilter) => Promise<unknown>) | undefined;
}

export function Filters({ kind, filter, isStaff, choices, onFind, onExport }: FiltersProps) {
  const [t, nameOf] = [useText(), useStatusName()];
  const { value: shown, ...form } = useEdits(filter);
  const bind = (field: keyof RecordFilter) => ({
    ...form.bind(field),
    label: t(field),
    value: shown[field] ?? '',
  });
  function find(wanted: RecordFilter) {
    form.reset();
    onFind(trimmed(wanted));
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
          {onExport && (
            <ActionButton
              work={() => {
                find(shown);
                return onExport(trimmed(shown));
              }}
            >
              {t('exportList')}
            </ActionButton>
          )}
        </>
      }
    >
      <TextField
        type="search"
        hint={t(isStaff ? 'searchHint' : 'holderHint')}
        {...bind('search')}
      />
      <FilterFold set={FIELDS.filter((field) => field !== 'search' && shown[field]).length}>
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
          {CHOSEN.map((field) => {
            const offered = choices?.[field] ?? [];
            return (
              (offered.length > 0 || shown[field]) && (
                <SelectField
                  key={field}
                  {...bind(field)}
                  options={[option('', t('any')), ...offered]}
                />
              )
            );
          })}
          <DateField {...bind('from')} />
          <DateField
            {...bind('to')}
            error={shown.to && shown.to < (shown.from ?? '') ? t('reversed') : undefined}
          />
          {isStaff && <TextField {...bind('utm')} />}
        </FieldGrid>
      </FilterFold>
    </ActionForm>
  );
}
