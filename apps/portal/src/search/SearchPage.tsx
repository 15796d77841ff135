import { Loaded, PageTitle, Soft, useRequest, useServer } from '@baodan/ui/internal/shell';
import { useMemo } from 'react';
import { useLocation } from 'react-router';
import { styled } from 'styled-components';
import { LIST_CALLS } from '../records/calls';
import { useText as useRecordText } from '../records/texts';
import { Found } from './Found';
import { NO_ROOM_IN_HEADER } from './HeaderSearch';
import { SearchForm, useSearched } from './SearchForm';
import { useText } from './texts';

const KINDS = ['orders', 'policies', 'endorsements', 'quotations'] as const;

const OwnBox = styled(SearchForm)`
  display: none;

  ${NO_ROOM_IN_HEADER} {
    display: block;
  }
`;

function Results({ search }: { search: string }) {
  const api = useServer();
  const answer = useRequest(
    useMemo(
      () => (signal: AbortSignal) =>
        Promise.all(
          KINDS.map(async (kind) => ({
            kind,
            ...(await api(LIST_CALLS[kind], { search }, { signal })),
          })),
        ),
      [api, search],
    ),
  );
  return <Loaded answer={answer}>{(lists) => <Found {...{ search, lists }} />}</Loaded>;
}

/** One search of all four lists. Asking again, for the same words too, looks afresh. */
export function SearchPage() {
  const [t, ofRecords, search, { key }] = [
    useText(),
    useRecordText(),
    useSearched(),
    useLocation(),
  ];
  return (
    <>
      <PageTitle>{t('title')}</PageTitle>
      <OwnBox />
      {search ? <Results key={key} search={search} /> : <Soft>{ofRecords('searchHint')}</Soft>}
    </>
  );
}
