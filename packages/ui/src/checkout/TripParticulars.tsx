import { checkParticulars, cleanText, type Particulars } from '@baodan/validators';
import { Card, FieldGrid, Title } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { Part } from '../order/Part';
import { useFieldMessages } from '../order/use-field-messages';
import { useDraftSlice } from '../order/use-sale';
import { bindText } from '../people/binding';
import { useText } from './texts';

export function TripParticulars() {
  const t = useText();
  const [value, setValue] = useDraftSlice('particulars', {});
  const messages = useFieldMessages('particulars', checkParticulars(value, {}));
  const form = {
    value,
    messages,
    change: (changes: Particulars) => setValue({ ...value, ...changes }),
  };
  return (
    <Part>
      <Card $gap={3}>
        <Title>{t('particulars')}</Title>
        <FieldGrid>
          {(['departureCity', 'visaCity', 'remarks'] as const).map((field) => (
            <TextField key={field} label={t(field)} {...bindText(form, field, cleanText)} />
          ))}
        </FieldGrid>
      </Card>
    </Part>
  );
}
