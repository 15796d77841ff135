import { getRates, setRate, type RateBook } from '@baodan/api-client/internal/office';
import { DateField, SelectField, TextField } from '@baodan/ui';
import {
  ActionForm,
  FieldGrid,
  Note,
  Small,
  Stack,
  useErrors,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { cleanText } from '@baodan/validators';
import { useState } from 'react';
import { option, productOptions } from '../shell/options';
import { useText } from './texts';

const BLANK = { productCode: '', planCode: '', percent: '', firstDay: '', lastDay: '' };

/** What is no number is sent as none, which the server has the words for. */
function percentIn(typed: string): number | undefined {
  const digits = cleanText(typed).normalize('NFKC').replace(/\s*%$/, '').replace('。', '.');
  return /^\d+(\.\d+)?$/.test(digits) ? Number(digits) : undefined;
}

interface RateFormProps extends Pick<RateBook, 'rates' | 'products'> {
  earner: string;
  onDone: () => void;
}

export function RateForm({ earner, rates, products, onDone }: RateFormProps) {
  const [t, api] = [useText(), useServer()];
  const [form, setForm] = useState(BLANK);
  const { area, errors, clear, showRefusal } = useErrors(Object.keys(BLANK));
  const bind = (name: keyof typeof BLANK) => ({
    name,
    value: form[name],
    error: errors[name],
    onChange(value: string) {
      clear(name);
      setForm({ ...form, ...(name === 'productCode' && { planCode: '' }), [name]: value });
    },
  });
  // A mistyped day must be refused, and not taken for "any day".
  const dayIn = (name: 'firstDay' | 'lastDay') =>
    form[name] || area.current?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value.trim();
  const save = () =>
    api(setRate, {
      ...{ ...form, earner, percent: percentIn(form.percent) },
      ...{ firstDay: dayIn('firstDay'), lastDay: dayIn('lastDay') },
    }).then(onDone, showRefusal);
  const plans = products.find(({ code }) => code === form.productCode)?.plans;
  const replaced = rates.find((rate) =>
    (['productCode', 'planCode', 'firstDay', 'lastDay'] as const).every(
      (name) => (rate[name] ?? '') === form[name],
    ),
  );
  const { value: paid } = useRequest(
    getRates,
    earner === 'broker' ? undefined : { earner: 'broker' },
  );
  const income = paid?.rates
    .filter(
      ({ productCode }) => !productCode || !form.productCode || productCode === form.productCode,
    )
    .map(({ percent }) => percent);
  const most = income?.length ? Math.max(...income) : Infinity;

  return (
    <Stack ref={area}>
      <ActionForm action={t('save')} onSubmit={save}>
        <SelectField
          label={t('product')}
          options={[option('', t('anyProduct')), ...productOptions(products)]}
          {...bind('productCode')}
        />
        {earner === 'broker' && plans && (
          <SelectField
            label={t('plan')}
            options={[
              option('', t('anyPlan')),
              ...plans.map(({ code, name }) => option(code, name)),
            ]}
            {...bind('planCode')}
          />
        )}
        <TextField label={t('percentField')} inputMode="decimal" {...bind('percent')} />
        <FieldGrid>
          <DateField label={t('firstDay')} {...bind('firstDay')} />
          <DateField label={t('lastDay')} {...bind('lastDay')} />
        </FieldGrid>
        <Small>{t('daysHint')}</Small>
        {Number(percentIn(form.percent)) > most && (
          <Note $tone="warn">{t('aboveIncome', { percent: most })}</Note>
        )}
        {replaced && <Note $tone="warn">{t('replaces', { percent: replaced.percent })}</Note>}
      </ActionForm>
    </Stack>
  );
}
