import { PageTitle, Row, Soft, Spread, Stack } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PageLink } from '../../shell/PageLink';
import { useText } from './texts';

const Frame = styled(Spread)`
  flex-wrap: wrap;
  overflow-wrap: anywhere;
`;

interface HeadingProps {
  title: string;
  lead?: string;
  /** The list that this page is one of. */
  list?: string;
  /** Its buttons. */
  children?: ReactNode;
}

export function Heading({ title, lead, list, children }: HeadingProps) {
  const t = useText();
  return (
    <Frame>
      <Stack $gap={1}>
        <PageTitle>{title}</PageTitle>
        {lead && <Soft>{lead}</Soft>}
      </Stack>
      <Row>
        {children}
        {list && <PageLink to={list}>{t('back')}</PageLink>}
      </Row>
    </Frame>
  );
}
