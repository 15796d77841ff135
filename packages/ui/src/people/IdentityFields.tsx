import { cleanDate, cleanName, ID_TYPE, readIdNumber, type PersonLimits } from '@baodan/validators';
import { SelectField } from '../controls/SelectField';
import { TextField } from '../controls/TextField';
import { bindText } from './binding';
import { IdNumberField, type IdNumberFieldProps } from './IdNumberField';
import { useText } from './texts';

/** Name, ID, birth date and gender. An ID that carries the last two fills and locks them. */
export function IdentityFields({ idTypes, ...idField }: IdNumberFieldProps & PersonLimits) {
  const t = useText();
  const { form } = idField;
  const { value, change, messages } = form;
  const facts = readIdNumber(value.idType, value.idNumber);
  const isLocked = facts?.birthDate === value.birthDate && facts.gender === value.gender;
  const typeOptions = (Object.keys(ID_TYPE) as (keyof typeof ID_TYPE)[])
    .map((name) => ({ value: ID_TYPE[name], label: t(name) }))
    .filter((option) => idTypes.includes(option.value));

  return (
    <>
      <TextField label={t('name')} hint={t('nameHint')} {...bindText(form, 'name', cleanName)} />
      <SelectField
        label={t('idType')}
        {...messages.of('idType')}
        options={typeOptions}
        value={value.idType}
        onChange={(idType) => change({ idType, ...readIdNumber(idType, value.idNumber) })}
      />
      <IdNumberField {...idField} />
      <TextField
        label={t('birthDate')}
        hint={isLocked && t('fromId')}
        placeholder="YYYY-MM-DD"
        inputMode="numeric"
        readOnly={isLocked}
        {...bindText(form, 'birthDate', cleanDate)}
      />
      {isLocked ? (
        <TextField
          label={t('gender')}
          readOnly
          value={t(facts.gender)}
          onChange={() => undefined}
        />
      ) : (
        <SelectField
          label={t('gender')}
          {...messages.of('gender')}
          options={(['F', 'M'] as const).map((gender) => ({ value: gender, label: t(gender) }))}
          value={value.gender}
          onChange={(gender) => {
            change({ gender });
            messages.touch('gender');
          }}
        />
      )}
    </>
  );
}
