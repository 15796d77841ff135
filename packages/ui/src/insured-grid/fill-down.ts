import type { Table } from '../insured-table/useTable';
import { editRow, effectiveRow, newInsured, type InsuredRow } from '../order/draft';
import type { Field } from '../order/insured-problems';
import { isLocked, readCell } from './cells';

/** Puts a copied column into the rows on show from `line` down, adding rows for the rest. False if they would not fit. */
export function fillDown(
  { rows, shown, rules, holder, change }: Table,
  line: number,
  field: Field,
  texts: string[],
): boolean {
  const textAt = new Map(
    shown.slice(line, line + texts.length).map((at, index) => [at, texts[index]]),
  );
  const rest = texts.slice(textAt.size);
  if (rows.length + rest.length > rules.maxInsured) return false;

  const filled = (row: InsuredRow, text: string | undefined) =>
    text === undefined || isLocked(effectiveRow(row, holder), field, holder)
      ? row
      : editRow(row, readCell(row, field, text, rules));
  change((current) => [
    ...current.map((row, at) => filled(row, textAt.get(at))),
    ...rest.map((text) => filled(newInsured(), text)),
  ]);
  return true;
}
