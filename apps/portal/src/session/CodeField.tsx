import { TextField, type TextFieldProps } from '@baodan/ui';
import { useText } from './texts';

/** For an authenticator's code. */
export function CodeField(field: Pick<TextFieldProps, 'value' | 'onChange' | 'ref'>) {
  const t = useText();
  return (
    <TextField
      label={t('oneTimeCode')}
      hint={t('codeHint')}
      inputMode="numeric"
      autoComplete="one-time-code"
      maxLength={10}
      {...field}
    />
  );
}
