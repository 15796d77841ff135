import { getAuditChoices, type AuditFilter } from '@baodan/api-client/internal/office';
import { Button, DateField, SelectField, TextField } from '@baodan/ui';
import { ActionForm, FieldGrid, useRequest } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';
import { FilterFold } from '../../shell/FilterFold';
import { useEdits } from '../../shell/use-edits';
import { useText } from './texts';

export const FIELDS = ['search', 'actor', 'action', 'outcome', 'from', 'to'] as const;
export const OUTCOMES = ['done', 'refused', 'failed'] as const;

export type Typed = Record<keyof AuditFilter, string>;

const Grid = styled(FieldGrid)`
  grid-template-columns: repeat(auto-fill, minmax(min(170px, 100%), 1fr));
`;

export function AuditFilters({
  filter,
  onFind,
}: {
  filter: Typed;
  onFind: (filter: Partial<Typed>) => void;
}) {
  const [t, form] = [useText(), useEdits(filter)];
  const { actors = [], actions = [] } = useRequest(getAuditChoices, {}).value ?? {};
  const bind = (field: keyof Typed) => ({ label: t(field), ...form.bind(field) });
  const any = { value: '', label: t('any') };
  function clear() {
    form.reset();
    onFind({});
  }
  return (
    <ActionForm
      action={t('find')}
      onSubmit={() => Promise.resolve(onFind(form.value))}
      beside={
        FIELDS.some((field) => form.value[field]) && <Button onClick={clear}>{t('clear')}</Button>
      }
    >
      <TextField type="search" hint={t('searchHint')} maxLength={200} {...bind('search')} />
      <FilterFold set={FIELDS.filter((field) => field !== 'search' && filter[field]).length}>
        <Grid>
          <SelectField
            {...bind('actor')}
            options={[any, ...actors.map((value) => ({ value, label: value }))]}
          />
          <SelectField
            {...bind('action')}
            options={[any, ...actions.map(({ id, name }) => ({ value: id, label: name }))]}
          />
          <SelectField
            {...bind('outcome')}
            options={[any, ...OUTCOMES.map((value) => ({ value, label: t(value) }))]}
          />
          <DateField {...bind('from')} />
          <DateField {...bind('to')} />
        </Grid>
      </FilterFold>
    </ActionForm>
  );
}
