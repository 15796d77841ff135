import { bearsResidentId } from '../identity/id-types';
import type { Insured } from '../people/insured';
import type { FieldProblems } from '../problem';
import { textOf } from './cells';
import type { Cell, ListField, ListProblem } from './types';

const FORMULA_ERROR = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)$/;

/** What there is to say about one row. A field gets one error at most: the first, which is the cause. */
export class Notes {
  readonly problems: ListProblem[];

  constructor(doubt?: ListProblem) {
    this.problems = doubt ? [doubt] : [];
  }

  hasError(field: ListField): boolean {
    return this.problems.some((problem) => problem.field === field && problem.severity === 'error');
  }

  add(
    field: ListField,
    code: ListProblem['code'],
    severity: ListProblem['severity'],
    text?: string,
  ): void {
    this.problems.push(
      text ? { field, code, severity, params: { text } } : { field, code, severity },
    );
  }

  /** Cleans a cell, and says so if that changed it. */
  tidy(field: ListField, cell: Cell, clean: (text: string) => string): string {
    const value = clean(textOf(cell));
    if (value && value !== String(cell))
      this.add(field, 'list.rewritten', 'repaired', String(cell));
    return value;
  }

  /** Adds what the rules found, leaving out what only follows from a wrong resident ID. */
  addFound(found: FieldProblems<Insured>, insured: Insured): void {
    let field: ListField;
    for (field in found) {
      const problem = found[field];
      if (!problem || this.hasError(field)) continue;
      const value = insured[field] ?? '';
      const isInId =
        !value && (field === 'birthDate' || field === 'gender') && bearsResidentId(insured.idType);
      if (FORMULA_ERROR.test(value)) this.add(field, 'list.cellError', 'error', value);
      else if (!(isInId && this.hasError('idNumber'))) this.problems.push({ field, ...problem });
    }
  }
}
