import { Surface } from '@baodan/ui/internal';
import { Stack } from '@baodan/ui/internal/shell';
import { answering, WithServer } from '@baodan/ui/internal/stories';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router';

interface InPortalProps {
  answers?: Parameters<typeof answering>[0];
  children: ReactNode;
}

/** For a story: a router, and a simulated server that gives these calls these answers. */
export function InPortal({ answers = [], children }: InPortalProps) {
  return (
    <WithServer client={() => answering(answers)}>
      <MemoryRouter>
        <Surface>
          <Stack>{children}</Stack>
        </Surface>
      </MemoryRouter>
    </WithServer>
  );
}
