import { INTERFACE } from '@baodan/validators';
import { useState } from 'react';
import { Button } from '../controls/Button';
import { FailureNote } from '../controls/FailureNote';
import { Row, Soft, Stack } from '../controls/layout';
import { TextField, type TextFieldProps } from '../controls/TextField';
import { useAction } from '../controls/use-action';
import { useCountdown } from '../controls/use-countdown';
import { useText } from './texts';

interface SmsCodeFieldProps extends Omit<TextFieldProps, 'label'> {
  /** Sends a code, and gives the number that it went to. */
  send: () => Promise<string>;
}

export function SmsCodeField({ send, ...field }: SmsCodeFieldProps) {
  const t = useText();
  const { run, busy, failure } = useAction();
  const [secondsLeft, count] = useCountdown(0);
  const [phone, setPhone] = useState<string>();
  async function ask() {
    setPhone(await send());
    count(INTERFACE.smsResendSeconds);
  }
  return (
    <Stack $gap={2}>
      <Row>
        <Button disabled={busy || secondsLeft > 0} onClick={() => run(ask)}>
          {secondsLeft > 0 ? t('again', { count: secondsLeft }) : t('get')}
        </Button>
        <Soft role="status">{phone && t('sent', { phone })}</Soft>
      </Row>
      {failure && <FailureNote failure={failure} />}
      <TextField label={t('code')} inputMode="numeric" autoComplete="one-time-code" {...field} />
    </Stack>
  );
}
