import { changeOwnPassword } from '@baodan/api-client/internal/office';
import { TextField } from '@baodan/ui';
import { ActionForm, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { showToast } from '../shell/messages';
import { useEdits } from '../shell/use-edits';
import { useText } from './texts';

export function PresentPassword(field: { value: string; onChange: (text: string) => void }) {
  return (
    <TextField
      label={useText()('present')}
      type="password"
      autoComplete="current-password"
      {...field}
    />
  );
}

export function PasswordForm() {
  const [t, api] = [useText(), useServer()];
  const form = useEdits({ password: '', newPassword: '', again: '' });
  const { password, newPassword, again } = form.value;
  const [isTried, setTried] = useState(false);
  function check() {
    setTried(again !== newPassword);
    return again === newPassword;
  }
  async function change() {
    await api(changeOwnPassword, { password, newPassword });
    form.reset();
    showToast({ tone: 'good', text: t('changed') });
  }
  const chosen = { type: 'password', autoComplete: 'new-password' } as const;
  return (
    <ActionForm action={t('change')} check={check} onSubmit={change}>
      <PresentPassword {...form.bind('password')} />
      <TextField
        label={t('chosen')}
        hint={t('chosenHint')}
        {...chosen}
        {...form.bind('newPassword')}
      />
      <TextField
        label={t('again')}
        error={isTried && again !== newPassword ? t('differs') : undefined}
        {...chosen}
        {...form.bind('again')}
      />
    </ActionForm>
  );
}
