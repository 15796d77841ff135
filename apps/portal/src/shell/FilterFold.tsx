import { Button } from '@baodan/ui';
import { NARROW, space, Stack } from '@baodan/ui/internal/shell';
import { useId, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useText } from './texts';

const Frame = styled(Stack)`
  > button {
    display: none;
  }

  ${NARROW} {
    gap: ${space(3)};

    > button {
      display: inline-flex;
    }

    > [aria-expanded='false'] + * {
      display: none;
    }
  }
`;

/** A list's filters, which a phone folds behind a button that says how many are `set`. */
export function FilterFold({ set = 0, children }: { set?: number; children: ReactNode }) {
  const [t, id] = [useText(), useId()];
  const [isOpen, setOpen] = useState(false);
  return (
    <Frame>
      <Button aria-expanded={isOpen} aria-controls={id} onClick={() => setOpen(!isOpen)}>
        {set > 0 ? t('filtersSet', { set }) : t('filters')}{' '}
        <span aria-hidden>{isOpen ? '▴' : '▾'}</span>
      </Button>
      <Stack id={id}>{children}</Stack>
    </Frame>
  );
}
