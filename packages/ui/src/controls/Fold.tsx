import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { space, token } from '../theme/tokens';

const Details = styled.details`
  > summary {
    width: fit-content;
    min-height: 24px;
    color: ${token.brand};
    font-weight: 500;
    cursor: pointer;
  }

  &[open] > summary {
    margin-bottom: ${space(3)};
  }
`;

/** What most people can pass over. */
export function Fold({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Details>
      <summary>{title}</summary>
      {children}
    </Details>
  );
}
