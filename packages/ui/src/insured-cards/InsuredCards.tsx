import { useLayoutEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../controls/Button';
import { Soft, Spread, Stack } from '../controls/layout';
import { useWhenChanged } from '../controls/use-when-changed';
import type { LayoutProps } from '../insured-table/useTable';
import { InsuredCard } from './InsuredCard';
import { useText } from './texts';

const PAGE = 20;

const List = styled(Stack)`
  outline: 0;
`;

/** A form for each person, twenty to a page. */
export function InsuredCards(props: LayoutProps) {
  const t = useText();
  const { rows, shown, cursor } = props.table;
  const list = useRef<HTMLDivElement>(null);
  const pageOfCursor = () =>
    Math.floor(shown.findIndex((at) => rows[at]?.key === cursor?.key) / PAGE);
  const [wantedPage, setPage] = useState(pageOfCursor);
  const pages = Math.ceil(shown.length / PAGE);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));
  useWhenChanged(cursor, () => setPage(pageOfCursor()));

  useLayoutEffect(() => {
    const card = cursor && list.current?.querySelector('[data-current]');
    const field =
      card?.querySelector<HTMLElement>(`[data-path$=".${cursor?.field}"]`) ??
      card?.querySelector('select');
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: 'center' });
  }, [cursor]);

  function turnTo(next: number) {
    setPage(next);
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  }

  return (
    <List ref={list} tabIndex={-1}>
      {shown
        .slice(page * PAGE, (page + 1) * PAGE)
        .map(
          (at) => rows[at] && <InsuredCard key={rows[at].key} row={rows[at]} at={at} {...props} />,
        )}
      {pages > 1 && (
        <Spread>
          <Button disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {t('previous')}
          </Button>
          <Soft role="status">{t('page', { page: page + 1, pages })}</Soft>
          <Button disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            {t('next')}
          </Button>
        </Spread>
      )}
    </List>
  );
}
