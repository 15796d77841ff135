import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { space, token } from '../base/theme/tokens';

const Scroller = styled.div`
  overflow: auto;

  table {
    min-width: 100%;
    border-collapse: collapse;
  }

  :is(th, td) {
    padding: ${space(2)};
    border-bottom: 1px solid ${token.line};
    text-align: start;
    vertical-align: top;
  }

  button {
    white-space: nowrap;
  }

  th {
    color: ${token.inkSoft};
    font-size: ${token.fontSizeSmall};
    font-weight: 500;
    white-space: nowrap;
  }
`;

/** A table in a dialog, which scrolls by keyboard too. */
export function PlainTable({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Scroller role="region" aria-label={label} tabIndex={0}>
      <table role="table">{children}</table>
    </Scroller>
  );
}
