import { PlainTable } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export type Columns<Row> = [heading: string, cell: (row: Row) => ReactNode][];

const Cell = styled.td`
  min-width: 5em;
  overflow-wrap: normal;
`;

export function Table<Row>({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: Columns<Row>;
  rows: Row[];
}) {
  return (
    <PlainTable label={label}>
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {columns.map(([heading, cell]) => (
              <Cell key={heading}>{cell(row)}</Cell>
            ))}
          </tr>
        ))}
      </tbody>
    </PlainTable>
  );
}
