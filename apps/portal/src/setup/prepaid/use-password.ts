import { useSecrets } from '../parts/SecretDialog';
import { useText } from './texts';

export function usePassword() {
  const [t, [dialog, show]] = [useText(), useSecrets()];
  const showPassword = (account: string, password: string) =>
    show({ title: t('passwordOf', { account }), secrets: [[t('password'), password]] });
  return [dialog, showPassword] as const;
}
