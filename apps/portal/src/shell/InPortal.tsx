import { Surface } from '@baodan/ui/internal';
import { Stack } from '@baodan/ui/internal/shell';
import { answering, WithServer } from '@baodan/ui/internal/stories';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router';

interface InPortalProps {
  answers?: Parameters<typeof answering>[0];
  /** The address that it opens at. */
  at?: string;
  children: ReactNode;
}

/** For a story: a router, and a simulated server that gives these calls these answers. */
export function InPortal({ answers = [], at = '/', children }: InPortalProps) {
  return (
    <WithServer client={() => answering(answers)}>
      <MemoryRouter initialEntries={[at]}>
        <Surface>
          <Stack>{children}</Stack>
        </Surface>
      </MemoryRouter>
    </WithServer>
  );
}
