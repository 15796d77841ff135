import { error, type Problem } from '../problem';

type Numbers = { idNumber: string; passportNumber?: string | undefined };
type Found = Partial<Record<keyof Numbers, { severity: string } | undefined>>;

/**
 * Adds an error for each number that someone earlier in the list has. The numbers must be clean.
 * The problems of everyone else are given back as they are.
 */
export function markRepeats<Problems extends Found>(
  people: readonly Numbers[],
  problems: readonly Problems[],
): Problems[] {
  const firstRows = new Map<string, number>();
  const repeatOf = (number: string | undefined, at: number): Problem | undefined => {
    if (!number) return undefined;
    const first = firstRows.get(number);
    if (first === undefined) firstRows.set(number, at);
    else return error('insured.repeated', { row: first + 1 });
  };
  return problems.map((found, at) => {
    const { idNumber, passportNumber } = people[at] ?? {};
    const id = found.idNumber?.severity !== 'error' && repeatOf(idNumber, at);
    const isOwnNumber = passportNumber !== idNumber && found.passportNumber?.severity !== 'error';
    const passport = isOwnNumber && repeatOf(passportNumber, at);
    if (!id && !passport) return found;
    return { ...found, ...(id && { idNumber: id }), ...(passport && { passportNumber: passport }) };
  });
}
