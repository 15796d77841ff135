import { ActionForm } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { showToast } from '../../shell/messages';
import { useText } from './texts';

export function SaveForm({
  save,
  children,
}: {
  save: () => Promise<unknown>;
  children: ReactNode;
}) {
  const t = useText();
  const say = () => showToast({ tone: 'good', text: t('saved') });
  return (
    <ActionForm action={t('save')} onSubmit={() => save().then(say)}>
      {children}
    </ActionForm>
  );
}
