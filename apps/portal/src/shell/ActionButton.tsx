import { Button, FailureNote, Spinner, useAction } from '@baodan/ui/internal/shell';
import type { ComponentProps } from 'react';

type ActionButtonProps = Omit<ComponentProps<typeof Button>, 'onClick'> & {
  work: () => Promise<unknown>;
};

/** A button that asks the server, with the reason beside it if that fails. */
export function ActionButton({ work, disabled, children, ...button }: ActionButtonProps) {
  const { run, busy, failure } = useAction();
  return (
    <>
      <Button {...button} disabled={busy || disabled} onClick={() => run(work)}>
        {busy && <Spinner />}
        {children}
      </Button>
      {failure && <FailureNote failure={failure} />}
    </>
  );
}

/** Follows a link that the server is about to give. */
export const follow = async (link: Promise<string>) => location.assign(await link);
