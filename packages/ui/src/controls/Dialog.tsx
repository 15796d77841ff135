import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { space, TINY, token } from '../theme/tokens';
import { Button } from './Button';
import { Spread, Title } from './layout';
import { useText } from './texts';

const Frame = styled.dialog<{ $width: number }>`
  width: min(${({ $width }) => $width}px, 100% - 24px);
  max-width: none;
  max-height: min(760px, 100% - 24px);
  margin: auto;
  padding: ${space(5)};
  border: 0;
  border-radius: ${token.cardRadius};
  background: ${token.surface};
  box-shadow: ${token.shadow};
  color: inherit;
  overscroll-behavior: contain;

  &[open] {
    display: flex;
    flex-direction: column;
    gap: ${space(4)};
  }

  ${TINY} {
    width: calc(100% - 8px);
    padding: ${space(3)};
  }

  &::backdrop {
    background: ${token.backdrop};
  }
`;

const Close = styled(Button)`
  width: 32px;
  height: 32px;
  color: ${token.inkSoft};
  font-size: 22px;
  font-weight: 400;

  &:hover {
    background: ${token.page};
    text-decoration: none;
  }
`;

interface DialogProps {
  title: string;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, width = 670, onClose, children }: DialogProps) {
  const t = useText();
  const titleId = useId();
  const frame = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = frame.current;
    dialog?.showModal();
    // React's own `autoFocus` comes too early: the dialog is not open yet.
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before React removes it gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  return (
    <Frame ref={frame} part="dialog" $width={width} aria-labelledby={titleId} onCancel={onClose}>
      <Spread>
        <Title id={titleId}>{title}</Title>
        <Close look="link" aria-label={t('close')} onClick={onClose}>
          ×
        </Close>
      </Spread>
      {children}
    </Frame>
  );
}
