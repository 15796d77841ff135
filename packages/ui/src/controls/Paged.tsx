import { useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from './Button';
import { Soft, Spread, Stack } from './layout';
import { useText } from './texts';
import { useWhenChanged } from './use-when-changed';

const PAGE = 20;

const List = styled(Stack)`
  outline: 0;
`;

interface PagedProps<Item> {
  items: Item[];
  /** Turns to the item at `index` whenever `reason` changes. */
  wanted?: { index: number; reason: unknown };
  children: (item: Item, index: number) => ReactNode;
}

/** A list of forms, twenty to a page. */
export function Paged<Item>({ items, wanted, children }: PagedProps<Item>) {
  const t = useText();
  const list = useRef<HTMLDivElement>(null);
  const wantedPage = Math.floor((wanted?.index ?? 0) / PAGE);
  const [chosen, choose] = useState(wantedPage);
  const pages = Math.ceil(items.length / PAGE);
  const page = Math.max(0, Math.min(chosen, pages - 1));
  useWhenChanged(wanted?.reason, () => choose(wantedPage));

  function turnTo(next: number) {
    choose(next);
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  }

  return (
    <List ref={list} tabIndex={-1}>
      {items
        .slice(page * PAGE, (page + 1) * PAGE)
        .map((item, at) => children(item, page * PAGE + at))}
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
