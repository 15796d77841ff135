import { Children, isValidElement, type ReactNode } from 'react';

/** An amount, a rate or a count. Bare digits may be a phone's or an order's, so a count is a number or has commas. */
const FIGURE = /^[+−-]?(?:¥[\d,.]+|[\d,.]+%|\d{1,3}(?:,\d{3})+|\d{1,3})$/;

/** What a cell starts with, as far as can be told before it is drawn. */
function startOf(cell: ReactNode): ReactNode {
  const [first] = Children.toArray(cell);
  return isValidElement<{ children?: ReactNode }>(first) ? startOf(first.props.children) : first;
}

/** Whether a column holds figures and blanks alone, so that it lines up on the right. */
export function areFigures(cells: ReactNode[]): boolean {
  const filled = cells
    .map(startOf)
    .filter((start) => ![undefined, '', '–', '—'].includes(start as string));
  return (
    filled.length > 0 &&
    filled.every(
      (start) => typeof start === 'number' || (typeof start === 'string' && FIGURE.test(start)),
    )
  );
}
