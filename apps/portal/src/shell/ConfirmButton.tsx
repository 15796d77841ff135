import { ActionForm } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { DialogButton } from './DialogButton';
import { useText } from './texts';

interface ConfirmButtonProps {
  label: string;
  look?: 'link';
  work: () => Promise<unknown>;
  /** What will happen, and any fields that it needs. */
  children: ReactNode;
}

export function ConfirmButton({ work, children, ...button }: ConfirmButtonProps) {
  const t = useText();
  return (
    <DialogButton {...button}>
      {(close) => (
        <ActionForm action={t('confirm')} onSubmit={() => work().then(close)}>
          {children}
        </ActionForm>
      )}
    </DialogButton>
  );
}
