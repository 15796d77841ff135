import { PlainTable, Small, Soft } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useText } from './texts';

/** A column that is `false` is left out. */
export type Columns<Row> = ([heading: string, cell: (row: Row) => ReactNode] | false)[];

const Cell = styled.td`
  min-width: 5em;
  overflow-wrap: normal;
`;

/** Text that must not break, such as a date or an amount. */
export const Whole = styled.span`
  white-space: nowrap;
`;

/** A cell's text, with a detail under it. */
export const withDetail = (text: ReactNode, detail: ReactNode) => (
  <>
    {text}
    <Small>{detail}</Small>
  </>
);

export function Table<Row>({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: Columns<Row>;
  rows: Row[];
}) {
  const t = useText();
  const shown = columns.filter((column) => column !== false);
  if (rows.length === 0) return <Soft role="status">{t('nothing')}</Soft>;
  return (
    <PlainTable label={label}>
      <thead>
        <tr>
          {shown.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {shown.map(([heading, cell]) => (
              <Cell key={heading}>{cell(row)}</Cell>
            ))}
          </tr>
        ))}
      </tbody>
    </PlainTable>
  );
}
