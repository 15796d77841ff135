import { cleanEmail, cleanPhone, type Holder } from '@baodan/validators';
import { useId } from 'react';
import { Card, FieldGrid, Soft, Stack, Title } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { useRules, type RulesProps, type ValueProps } from '../order/use-sale';
import { bindText } from '../people/binding';
import { IdentityFields } from '../people/IdentityFields';
import { Surface, type SurfaceProps } from '../theme/Surface';
import { useText } from './texts';
import { useHolderForm } from './useHolderForm';

export type HolderFormProps = ValueProps<Holder> & RulesProps & SurfaceProps;

/** Who buys the policy, and how to reach them. */
export function HolderForm({ className, ref, ...props }: HolderFormProps) {
  const t = useText();
  const titleId = useId();
  const rules = useRules(props);
  const form = useHolderForm(props, rules);
  return (
    <Surface className={className} ref={ref}>
      <Card role="group" aria-labelledby={titleId}>
        <Stack $gap={1}>
          <Title id={titleId}>{t('title')}</Title>
          <Soft>{t('lead')}</Soft>
        </Stack>
        <FieldGrid>
          <IdentityFields form={form} today={rules.today} idTypes={rules.idTypes} />
          <TextField
            label={t('mobile')}
            type="tel"
            autoComplete="tel"
            {...bindText(form, 'mobile', cleanPhone)}
          />
          <TextField
            label={t('email')}
            inputMode="email"
            autoComplete="email"
            autoCapitalize="none"
            {...bindText(form, 'email', cleanEmail)}
          />
        </FieldGrid>
      </Card>
    </Surface>
  );
}
