import { exportRecords, type RecordFilter, type RecordKind } from '@baodan/api-client';
import { getFilterChoices, getRecordTotals } from '@baodan/api-client/internal/office';
import {
  Card,
  Loaded,
  PageTitle,
  saveFile,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useIsStaff } from '../session/session';
import { Pager } from '../shell/Pager';
import { pathWith } from '../shell/page-url';
import { usePageInAddress } from '../shell/use-page-in-address';
import { Filters } from './Filters';
import { PolicyChoice } from './PolicyChoice';
import { RecordTable } from './RecordTable';
import { Totals } from './Totals';
import { LIST_CALLS } from './calls';
import { filterIn } from './filter';
import { useText } from './texts';
import { useExtra } from './use-extra';

/** One of the four lists. Its filters and its page are in the address. */
export function RecordsPage({
  kind,
  title = kind,
}: {
  kind: RecordKind;
  title?: RecordKind | 'choosePolicy';
}) {
  const [t, api, navigate, isStaff] = [useText(), useServer(), useNavigate(), useIsStaff()];
  const filter = filterIn(useSearchParams()[0]);
  const paging = usePageInAddress();
  const answer = useRequest(LIST_CALLS[kind], { ...filter, page: paging.page });
  const choices = useExtra(getFilterChoices, isStaff && {}).value;
  // Adding up everything can be slow, so asking for it holds for one filter.
  const [addedUp, setAddedUp] = useState<string>();
  const asked = JSON.stringify(filter);
  const totals = useExtra(
    getRecordTotals,
    isStaff && { ...filter, kind, addsAll: addedUp === asked },
  );
  const exportAll = (wanted: RecordFilter) =>
    api(exportRecords, { ...wanted, kind }).then(saveFile);
  return (
    <>
      <PageTitle>{t(title)}</PageTitle>
      <Card>
        <Filters
          {...{ kind, filter, isStaff, choices }}
          onFind={(wanted) => {
            void navigate({ search: pathWith('', { ...wanted }) });
            answer.askAgain();
            totals.askAgain();
          }}
          onExport={isStaff ? exportAll : undefined}
        />
      </Card>
      <Card aria-busy={answer.loading}>
        {isStaff && !answer.failure && answer.value?.items.length !== 0 && (
          <Totals kind={kind} answer={totals} onAddAll={() => setAddedUp(asked)} />
        )}
        <Loaded answer={answer}>
          {({ items, hasMore }) => (
            <>
              {kind === 'policies' && isStaff ? (
                <PolicyChoice records={items} />
              ) : (
                <RecordTable kind={kind} records={items} />
              )}
              <Pager {...paging} hasMore={hasMore} />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
