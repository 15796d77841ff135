import { cleanIdExpiry, cleanPinyin, isCompany, LONG_TERM, type Holder } from '@baodan/validators';
import { Fold } from '../controls/Fold';
import { FieldGrid } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { AddressField } from '../people/AddressField';
import { bindText, type Binding } from '../people/binding';
import { useText as useLabels } from '../people/texts';
import { useText } from './texts';

/** What a holder may leave out. */
export function FurtherFields({ form }: { form: Binding<Holder> }) {
  const [t, label] = [useText(), useLabels()];
  const expiry = bindText(form, 'idExpiry', cleanIdExpiry);
  const isPerson = !isCompany(form.value);
  return (
    <Fold title={t(isPerson ? 'further' : 'companyFurther')}>
      <FieldGrid>
        {isPerson && (
          <>
            <TextField
              label={label('idExpiry')}
              hint={t('expiryHint')}
              {...expiry}
              value={expiry.value === LONG_TERM ? label('longTerm') : expiry.value}
            />
            <TextField
              label={t('englishName')}
              autoCapitalize="characters"
              {...bindText(form, 'englishName', cleanPinyin)}
            />
          </>
        )}
        <AddressField label={t('address')} form={form} />
      </FieldGrid>
    </Fold>
  );
}
