import { messageFor } from '@baodan/validators/messages';
import { Button } from '../controls/Button';
import { useSettings } from '../provider/settings';
import { useText } from './texts';
import type { Rejection } from './useChoice';

interface RejectionMessageProps {
  reason: Rejection;
  label: string;
  onAdd: (() => void) | undefined;
}

/** Why the text is no company, and the way on. */
export function RejectionMessage({ reason, label, onAdd }: RejectionMessageProps) {
  const t = useText();
  const { language } = useSettings();
  if (typeof reason === 'object') {
    const isEmpty = reason.code === 'companyName.required';
    return isEmpty ? t('required', { label }) : messageFor(reason, language);
  }
  return (
    <>
      {t(reason)}{' '}
      {onAdd && reason !== 'ambiguous' && (
        <Button look="link" onClick={onAdd}>
          {t('add')}
        </Button>
      )}
    </>
  );
}
