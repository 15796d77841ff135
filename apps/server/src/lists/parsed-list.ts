import type { ParsedList, ParsedRow } from '@baodan/api-client';
import type { ListRow, WorkbookList } from '@baodan/validators/lists';
import { messageFor } from '@baodan/validators/messages';
import type { ListRules } from './list-rules';

function toParsedRow(
  { line, insured, problems }: ListRow,
  { options, language }: ListRules,
): ParsedRow {
  const { idExpiry: invalidate, ...person } = insured;
  const occupation = options.occupations?.get(insured.occupationCode ?? '');
  return {
    line,
    insured: {
      ...person,
      invalidate,
      occupationName: occupation?.name,
      occulevel: occupation?.occupationClass,
    },
    problems: problems.map((problem) => ({
      ...problem,
      field: problem.field === 'idExpiry' ? 'invalidate' : problem.field,
      message: messageFor(problem, language),
    })),
  };
}

/** A list in the wire's names, with each problem in words. */
export function toParsedList({ rows, ...list }: WorkbookList, rules: ListRules): ParsedList {
  return { rows: rows.map((row) => toParsedRow(row, rules)), ...list };
}
