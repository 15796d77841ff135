import type { ListedRecord, RecordKind } from '@baodan/api-client';
import { Card, Soft, Spread, Title } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { LIST_PATHS } from '../records/paths';
import { RecordTable } from '../records/RecordTable';
import { useText as useRecordText } from '../records/texts';
import { pathWith } from '../shell/page-url';
import { useText } from './texts';

const MOST_SHOWN = 5;

export interface FoundProps {
  search: string;
  lists: { kind: RecordKind; items: ListedRecord[] }[];
}

/** The newest few of each list that has any. */
export function Found({ search, lists }: FoundProps) {
  const [t, ofRecords] = [useText(), useRecordText()];
  const filled = lists.filter(({ items }) => items.length > 0);
  if (filled.length === 0)
    return (
      <Card $gap={1} role="status">
        <p>{t('nothing', { search })}</p>
        <Soft>{ofRecords('searchHint')}</Soft>
      </Card>
    );
  return filled.map(({ kind, items }) => (
    <Card key={kind}>
      <Spread>
        <Title>{t(kind)}</Title>
        {items.length > MOST_SHOWN && (
          <Link to={pathWith(LIST_PATHS[kind], { search })}>{t('seeAll')}</Link>
        )}
      </Spread>
      <RecordTable kind={kind} records={items.slice(0, MOST_SHOWN)} />
    </Card>
  ));
}
