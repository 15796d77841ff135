import { cleanIdNumber, cleanName, isPassport, type Person } from '@baodan/validators';
import { editRow, effectiveRow, isHolder, newInsured, type InsuredRow } from './draft';

type Known = Partial<InsuredRow>;

const hasNumber = (person: Person, { idNumber }: Known) =>
  Boolean(idNumber) && cleanIdNumber(person.idNumber) === idNumber;

/** What a second source adds to someone who is listed already. */
function completed(row: InsuredRow, listed: Person, known: Known): InsuredRow {
  const isSecondDocument = isPassport(known.idType ?? '') && !isPassport(listed.idType);
  const { pinyin, idExpiry } = known;
  const passportNumber = isSecondDocument ? known.idNumber : known.passportNumber;
  return editRow(row, {
    ...(pinyin && { pinyin }),
    ...(passportNumber && { passportNumber }),
    ...(idExpiry && !isSecondDocument && { idExpiry }),
  });
}

/** The rows with these people added, first in the places of rows that are still blank. */
export function withPeople(
  rows: InsuredRow[],
  people: Known[],
  holder: Person | undefined,
): InsuredRow[] {
  const isHolderRow = (row: Known) => Boolean(holder) && isHolder(row);
  const self =
    holder && rows.some(isHolder) ? people.find((one) => hasNumber(holder, one)) : undefined;
  const waiting = people
    .filter((person) => person !== self)
    // "Self" on anyone but the holder would show the holder in their place.
    .map((person) =>
      holder && isHolder(person) && !hasNumber(holder, person)
        ? { ...person, relationship: '' }
        : person,
    )
    .values();
  const kept = rows.map((row) => {
    if (isHolderRow(row)) return holder && self ? completed(row, holder, self) : row;
    const next = row.name || row.idNumber ? undefined : waiting.next().value;
    return next ? newInsured({ ...row, ...next }) : row;
  });
  return [...kept, ...Array.from(waiting, (person) => newInsured(person))];
}

/** The rows with a scanned person added, or completed if they are there already. */
export function withScanned(
  rows: InsuredRow[],
  scanned: Known,
  holder: Person | undefined,
): InsuredRow[] {
  const isSame = (person: Person) =>
    hasNumber(person, scanned) ||
    (cleanName(person.name) === scanned.name &&
      person.birthDate === scanned.birthDate &&
      person.idType !== scanned.idType);
  const listed = rows.find((row) => isSame(effectiveRow(row, holder)));
  if (!listed) return withPeople(rows, [scanned], holder);
  return rows.map((row) =>
    row === listed ? completed(row, effectiveRow(row, holder), scanned) : row,
  );
}
