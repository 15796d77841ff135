import { NARROW, PlainTable, Small, Soft, space, token } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { areFigures } from './figures';
import { useText } from './texts';

/** A column that is `false` is left out. */
export type Columns<Row> = ([heading: string, cell: (row: Row) => ReactNode] | false)[];

const Frame = styled.div`
  && th {
    background: ${token.page};
  }

  td {
    min-width: 5em;
    overflow-wrap: normal;
  }

  && [data-figures] {
    min-width: 0;
    text-align: end;
    white-space: nowrap;
  }

  && [data-figures] + :not([data-figures]) {
    padding-inline-start: ${space(5)};
  }

  ${NARROW} {
    table,
    tbody {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: ${space(3)};
    }

    /* Out of sight, and still there for a screen reader. */
    thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    tbody tr {
      display: block;
      padding: ${space(2)} ${space(3)};
      border: 1px solid ${token.line};
      border-radius: ${token.radius};
    }

    &&&& td {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: ${space(3)};
      padding: ${space(1)} 0;
      border: 0;
      overflow-wrap: anywhere;
      text-align: end;
      white-space: normal;
    }

    td::before {
      flex: none;
      max-width: 45%;
      color: ${token.inkSoft};
      font-size: ${token.fontSizeSmall};
      text-align: start;
      content: attr(data-heading);
      content: attr(data-heading) / '';
    }

    &&&& td:has(> :empty) {
      display: none;
    }

    &&&& td:first-child {
      display: block;
      font-weight: 500;
      text-align: start;
    }

    td:first-child::before {
      content: none;
    }
  }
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

/** On a phone each row is a card, headed by its first cell. The roles are spelled out, since Safari drops those of a restyled table. */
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
  if (rows.length === 0) return <Soft role="status">{t('nothing')}</Soft>;
  const shown = columns
    .filter((column) => column !== false)
    .map(([heading, cell]) => {
      const cells = rows.map((row) => cell(row));
      return { heading, cells, figures: areFigures(cells) || undefined };
    });
  return (
    <Frame>
      <PlainTable label={label}>
        <thead>
          <tr role="row">
            {shown.map(({ heading, figures }) => (
              <th key={heading} role="columnheader" scope="col" data-figures={figures}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((_, at) => (
            <tr key={at} role="row">
              {shown.map(({ heading, cells, figures }) => (
                <td key={heading} role="cell" data-heading={heading} data-figures={figures}>
                  <div>{cells[at]}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </PlainTable>
    </Frame>
  );
}
