import type { ChannelSecrets } from '@baodan/api-client/internal/office';
import { useSecrets } from '../parts/SecretDialog';
import { useText } from '../texts';

export function useChannelSecrets() {
  const [t, [dialog, show]] = [useText(), useSecrets()];
  const showBoth = (id: string, { key, webhookSecret }: ChannelSecrets) =>
    show({
      title: t('secretsOf', { id }),
      secrets: [
        [t('key'), key],
        [t('webhookSecret'), webhookSecret],
      ],
    });
  return [dialog, showBoth] as const;
}
