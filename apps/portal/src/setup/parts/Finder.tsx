import { TextField } from '@baodan/ui';
import { Row, Stack } from '@baodan/ui/internal/shell';
import { cleanText } from '@baodan/validators';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { Pager } from '../../shell/Pager';
import { Table, type Columns } from '../../shell/Table';
import { usePageInAddress } from '../../shell/use-page-in-address';

const PAGE = 20;

const Bar = styled(Row)`
  align-items: end;
  justify-content: space-between;

  > :first-child {
    flex: 0 1 360px;
  }
`;

/** The field whose text is the address's `q`, and a list's buttons. */
export function Finder({ label, children }: { label: string; children?: ReactNode }) {
  const [query, setQuery] = useSearchParams();
  const find = (q: string) => {
    const others = [...query].filter(([name]) => name !== 'q' && name !== 'page');
    setQuery(q ? [...others, ['q', q]] : others, { replace: true });
  };
  return (
    <Bar>
      <Stack>
        <TextField
          type="search"
          label={label}
          maxLength={100}
          value={query.get('q') ?? ''}
          onChange={find}
        />
      </Stack>
      {children}
    </Bar>
  );
}

interface FoundTableProps<Row> {
  label: string;
  rows: Row[];
  wordsOf: (row: Row) => (string | undefined)[];
  columns: Columns<Row>;
}

/** The address's page of those rows that have its `q`. */
export function FoundTable<Row>({ rows, wordsOf, ...table }: FoundTableProps<Row>) {
  const [[query], paging] = [useSearchParams(), usePageInAddress()];
  const wanted = cleanText(query.get('q') ?? '').toLowerCase();
  const found = rows.filter((row) => wordsOf(row).join(' ').toLowerCase().includes(wanted));
  const end = paging.page * PAGE;
  return (
    <>
      <Table {...table} rows={found.slice(end - PAGE, end)} />
      <Pager {...paging} hasMore={found.length > end} />
    </>
  );
}
