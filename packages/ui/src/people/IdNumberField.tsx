import {
  checkResidentId,
  cleanIdNumber,
  ID_TYPE,
  readIdNumber,
  type IsoDate,
  type Person,
  type ProblemCode,
} from '@baodan/validators';
import { messageFor } from '@baodan/validators/messages';
import { useState } from 'react';
import { Button } from '../controls/Button';
import { TextField } from '../controls/TextField';
import { useSettings } from '../provider/settings';
import type { Binding } from './binding';
import { useText } from './texts';

export interface IdNumberFieldProps {
  form: Binding<Person>;
  today: IsoDate;
  /** Said in place of the rule's own words when a wrong resident ID is cleared. */
  clearedCode?: ProblemCode;
}

/** A wrong resident ID is cleared on leaving, as specified, but one press brings it back to mend. */
export function IdNumberField({ form, today, clearedCode }: IdNumberFieldProps) {
  const t = useText();
  const { language } = useSettings();
  const { idType, idNumber } = form.value;
  const [cleared, setCleared] = useState('');
  const problemOf = (text: string) =>
    idType === ID_TYPE.residentId ? checkResidentId(text, today) : undefined;

  function type(text: string) {
    // Fifteen digits may be a whole old number or the start of a new one, so they wait for blur.
    const facts = cleanIdNumber(text).length === 18 && readIdNumber(idType, text);
    form.change({ idNumber: text, ...facts });
  }

  function leave(text: string) {
    const number = cleanIdNumber(text);
    if (!number) return;
    const isNewMistake = problemOf(number) && number !== cleared;
    if (isNewMistake) setCleared(number);
    form.change({ idNumber: isNewMistake ? '' : number, ...readIdNumber(idType, number) });
    form.messages.touch('idNumber');
  }

  function restore(button: HTMLElement) {
    form.change({ idNumber: cleared });
    button.closest('div')?.querySelector('input')?.focus();
  }

  const { path, error } = form.messages.of('idNumber');
  const problem = cleared && !idNumber && problemOf(cleared);
  const offerToRestore = cleared && !idNumber && (
    <>
      {problem ? messageFor({ ...problem, code: clearedCode ?? problem.code }, language) : error}{' '}
      <Button look="link" onClick={({ currentTarget }) => restore(currentTarget)}>
        {t('restore')}
      </Button>
    </>
  );
  return (
    <TextField
      label={t('idNumber')}
      path={path}
      error={offerToRestore || error}
      autoCapitalize="characters"
      value={idNumber}
      onChange={type}
      onDone={leave}
    />
  );
}
