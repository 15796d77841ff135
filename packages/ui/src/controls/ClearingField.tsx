import { cleanIdNumber } from '@baodan/validators';
import { useState, type MouseEvent } from 'react';
import { Button } from './Button';
import { TextField, type TextFieldProps } from './TextField';
import { useText } from './texts';

interface ClearingFieldProps extends Omit<TextFieldProps, 'onDone'> {
  /** What is wrong with a number, in words, if that is reason to clear it. */
  mistakeIn: (number: string) => string | undefined;
  /** The person has left the field. Gets the cleaned number, or '' in place of a wrong one. */
  onDone: (number: string) => void;
  clean?: (text: string) => string;
  /** What stays of a wrong one. Nothing unless given. */
  keep?: (text: string) => string;
}

/** A wrong ID number is cleared on leaving, as specified, but one press brings it back to mend. */
export function ClearingField({
  mistakeIn,
  onDone,
  error,
  clean = cleanIdNumber,
  keep = () => '',
  ...field
}: ClearingFieldProps) {
  const t = useText();
  const [cleared, setCleared] = useState('');

  function leave(text: string) {
    const number = clean(text);
    if (!number) return;
    const isNewMistake = mistakeIn(number) && number !== cleared;
    if (isNewMistake) setCleared(number);
    onDone(isNewMistake ? keep(number) : number);
  }

  function restore({ currentTarget }: MouseEvent) {
    field.onChange(cleared);
    currentTarget.closest('div')?.querySelector('input')?.focus();
  }

  const offer = cleared && field.value === keep(cleared) && (
    <>
      {mistakeIn(cleared) ?? error}{' '}
      <Button look="link" onClick={restore}>
        {t('restore')}
      </Button>
    </>
  );
  return <TextField autoCapitalize="characters" {...field} error={offer || error} onDone={leave} />;
}
