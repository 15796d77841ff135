import type { InsuredRow } from './draft';

/** Such as `2.adult*1.child`, or with an age `1.child.8`. */
export function partyToQuery(people: Pick<InsuredRow, 'ageBand' | 'age'>[]): string {
  const kinds = people.map(({ ageBand, age }) =>
    age === undefined ? ageBand : `${ageBand}.${age}`,
  );
  return [...new Set(kinds)]
    .map((kind) => `${kinds.filter((other) => other === kind).length}.${kind}`)
    .join('*');
}
