// How a sale begins, for the prefills that pages usually give. The draft's own code would be a third of
// all that the first price may weigh. A test holds this to the same trip, party and request.
import type { InsuranceRules, QuoteRequest } from '@baodan/api-client';
import { bandOf, type InsuredRow, type Prefill } from '@baodan/ui/internal/plain';
import { isDate, type Cover, type Period } from '@baodan/validators';

export type Traveller = Pick<InsuredRow, 'birthDate' | 'ageBand' | 'age'>;
type Given = Partial<InsuredRow>;

/** Nothing, unless the page has written it as the draft would keep it. */
export function coverOf(
  { cover }: Prefill,
  { termMonths, territory }: InsuranceRules,
): Cover | undefined {
  const { destinations = [], startDate = '', endDate = '', options, premises } = cover ?? {};
  const isClean =
    destinations.every((code) => /^[A-Z]{2}$/.test(code)) &&
    [startDate, endDate].every((date) => !date || isDate(date));
  // The draft works out the end of a term. The server refuses one that is given and wrong.
  if (!isClean || options || premises || (termMonths && !startDate !== !endDate)) return undefined;
  const isHome = territory?.join() === 'CN' && !destinations[0];
  return { destinations: isHome ? ['CN'] : [...new Set(destinations)], startDate, endDate };
}

/** The birth date in a sound resident ID of 18 digits, or in a person with a passport or no number. Of any other it is in doubt. */
function bornOn({ birthDate = '', idType = '1', idNumber }: Given): string | undefined {
  if (!idNumber || (/^(?:2|10|99)$/.test(idType) && !idNumber[17])) return birthDate;
  const date = idNumber.replace(
    /^(?:[1-6][1-3]|[13-6]4|[1346]5|[34]6|37|50)\d{4}(\d{4})(\d\d)(\d\d)\d{3}[\dX]$/,
    '$1-$2-$3',
  );
  const check = [...idNumber].reduce(
    (sum, digit) => (sum * 2 + (digit === 'X' ? 10 : +digit)) % 11,
    0,
  );
  return idType === '1' && check === 1 && date === (birthDate || date) ? date : undefined;
}

/** Nothing where it is in doubt who the holder is, or when someone was born. */
export function partyOf(
  { holder, insured }: Prefill,
  { today }: InsuranceRules,
): Traveller[] | undefined {
  const rows: Given[] = insured?.length ? insured : [{ relationship: '1' }];
  const own = holder ?? {};
  const isKnown = (date?: string) =>
    date === '' || (date && isDate(date) && date > '1900' && date <= today);
  const [self = {}, another] = rows.filter(
    ({ relationship, idNumber }) =>
      String(relationship) === '1' || (idNumber && idNumber === own.idNumber),
  );
  const [ofHolder, ofSelf] = [bornOn(own), bornOn(self)];
  const isDoubtful =
    own.idNumber || own.birthDate || own.idType
      ? (ofSelf || self.idNumber || self.ageBand || self.age !== undefined) &&
        (!ofSelf || ofSelf !== ofHolder)
      : ofSelf && !self.name && !self.idNumber;
  if (another || isDoubtful || own.holderType === 'C' || ![own, ...rows].map(bornOn).every(isKnown))
    return undefined;
  return rows.map((row) => ({
    ...row,
    birthDate: (row === self && ofHolder) || (bornOn(row) ?? ''),
  }));
}

/** The server refuses it for dates, or ages, that cannot be insured. */
export const quoteRequest = (
  productCode: string,
  planCode: string,
  period: Period,
  party: Traveller[],
  { ageBands }: InsuranceRules,
): QuoteRequest => ({
  ...{ productCode, planCode, ...period },

  salInsuredList: party.map((one) =>
    one.birthDate
      ? { birthDate: one.birthDate }
      : { ageBand: bandOf(one, ageBands, period.startDate)?.code, age: one.age },
  ),
});
