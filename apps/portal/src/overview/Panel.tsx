import { Card, Small, Spread, Title } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Column = styled(Card)`
  display: flex;
  flex-direction: column;
`;

export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: string;
  children: ReactNode;
}) {
  return (
    <Column $gap={3}>
      <Spread>
        <Title>{title}</Title>
        {aside && <Small>{aside}</Small>}
      </Spread>
      {children}
    </Column>
  );
}
