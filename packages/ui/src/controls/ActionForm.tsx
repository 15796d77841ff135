import type { FormEvent, KeyboardEvent, ReactNode } from 'react';
import { Button } from './Button';
import { isForInputMethod } from './composition';
import { FailureNote } from './FailureNote';
import { Row, Stack } from './layout';
import { Spinner } from './Spinner';
import { useAction } from './use-action';

interface ActionFormProps {
  /** On its button. */
  action: string;
  /** Says whether it may be sent, and if not shows why. */
  check?: () => boolean;
  onSubmit: () => Promise<unknown>;
  /** Further buttons. */
  beside?: ReactNode;
  children?: ReactNode;
}

/** A few fields and the button that sends them. What was typed stays if it fails. */
export function ActionForm({ action, check, onSubmit, beside, children }: ActionFormProps) {
  const { run, busy, failure } = useAction();
  function submit(event: FormEvent) {
    event.preventDefault();
    // React would also hand it to a form around the dialog that this one is in.
    event.stopPropagation();
    // Either way, what the last try failed with is cleared.
    run((check?.() ?? true) ? onSubmit : () => Promise.resolve());
  }
  const keepComposing = (event: KeyboardEvent) =>
    event.key === 'Enter' && isForInputMethod(event) && event.preventDefault();
  return (
    <Stack as="form" noValidate onSubmit={submit} onKeyDown={keepComposing}>
      {children}
      {failure && <FailureNote failure={failure} />}
      <Row>
        <Button look="primary" type="submit" disabled={busy}>
          {busy && <Spinner />}
          {action}
        </Button>
        {beside}
      </Row>
    </Stack>
  );
}
