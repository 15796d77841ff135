import type { AgeBand } from '@baodan/api-client';
import { Minus, Plus } from 'lucide';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { space } from '../../base/theme/tokens';
import { Button } from '../../controls/Button';
import { controlBox, type ControlProps } from '../../controls/Field';
import { Icon } from '../../controls/Icon';
import { Popover, PopoverAnchor } from '../../controls/Popover';
import { Small, Spread, Stack } from '../../controls/layout';
import { useText } from './texts';

export const Opener = styled.button`
  ${controlBox}
  text-align: start;
  cursor: pointer;
`;

const Panel = styled(Popover)`
  min-width: 240px;
  padding: ${space(3)};
  outline: 0;
`;

const Step = styled(Button)`
  width: 36px;
  height: 36px;
  padding: 0;
  border-radius: 50%;
  font-size: 18px;
`;

interface PartyBoxProps {
  control: ControlProps;
  party: { band: Pick<AgeBand, 'name'>; count: number }[];
  children: ReactNode;
}

/** Says who travels, and opens on the counters that change it. */
export function PartyBox({ control, party, children }: PartyBoxProps) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const summary = party.flatMap(({ band, count }) =>
    count ? t('party', { count, name: band.name }) : [],
  );

  function closeOnEscape(event: KeyboardEvent) {
    if (!open || event.key !== 'Escape') return;
    // Or it would also close a dialog of the page's own.
    event.preventDefault();
    close();
  }

  function close() {
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <PopoverAnchor
      // Safari gives a clicked button no focus, and gives it to this instead.
      tabIndex={-1}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || setOpen(false)
      }
      onKeyDown={closeOnEscape}
    >
      <Opener
        {...control}
        ref={opener}
        type="button"
        aria-labelledby={`${control.id}-label ${control.id}-value`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <span id={`${control.id}-value`}>{summary.join(t('partySeparator')) || t('nobody')}</span>
      </Opener>
      <Panel hidden={!open}>
        <Stack $gap={3}>
          {children}
          <Button onClick={close}>{t('done')}</Button>
        </Stack>
      </Panel>
    </PopoverAnchor>
  );
}

interface BandCounterProps {
  band: Omit<AgeBand, 'code'>;
  count: number;
  isFull: boolean;
  onMore: () => void;
  onFewer: () => void;
}

export function BandCounter({ band, count, isFull, onMore, onFewer }: BandCounterProps) {
  const t = useText();
  return (
    <Spread role="group" aria-label={band.name}>
      <div>
        {band.name}
        <Small>{t('ages', { ...band })}</Small>
      </div>
      <Spread>
        <Step aria-label={t('fewer', { ...band })} disabled={count === 0} onClick={onFewer}>
          <Icon of={Minus} />
        </Step>
        <output>{count}</output>
        <Step aria-label={t('more', { ...band })} disabled={isFull} onClick={onMore}>
          <Icon of={Plus} />
        </Step>
      </Spread>
    </Spread>
  );
}
