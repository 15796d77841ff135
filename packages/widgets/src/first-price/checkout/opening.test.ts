import { openingOf } from '@baodan/ui/internal/stories';
import { bandOf } from '@baodan/ui/internal/plain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverOf, partyOf, quoteRequest } from './opening';

const RULES = {
  ...{ family: 'travel', today: '2027-01-01', maxTripDays: 183, maxLeadDays: 365 },
  ageRule: { maxYears: 200 },
  ageBands: [
    { code: 'child', minYears: 0, maxYears: 17 },
    { code: 'adult', minYears: 18, maxYears: 200 },
  ],
};
const TRIP = { destinations: ['FR'], startDate: '2027-02-03', endDate: '2027-02-14' };
const [ADULT, CHILD] = ['310104199003074828', '310104201903074823'];

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const any = fc.constantFrom;
const identity = {
  name: any('林晓棠', ''),
  idType: any('1', '1', '2', '01', '26', 2, ''),
  // Sound, mistyped, of no province, old, in small letters, and a passport.
  idNumber: any(
    ADULT,
    ADULT,
    CHILD,
    '310104201903074820',
    '99010420190307482X',
    '310104900307482',
    '44030519851123106x',
    'EJ4820011',
    '',
  ),
  birthDate: any('1990-03-07', '2019-03-07', '20190307', '2027-01-20', '1899-01-01', ''),
};
const person = some({
  ...identity,
  relationship: any('1', '2', 1, ''),
  ageBand: any('child', 'adult', 'none'),
  age: any(8, 40),
});
const prefills = some({
  holder: some({ ...identity, holderType: any('I', 'C') }),
  insured: fc.array(person, { maxLength: 2 }),
});

function expectTheDrafts(prefill) {
  const party = partyOf(prefill, RULES);
  if (!party) return false;
  const real = openingOf('TRIP', { ...prefill, cover: TRIP }, RULES, [{ planCode: 'pearl' }]);
  const { startDate, endDate } = TRIP;
  // As text, since the view finds the early reply by it.
  expect(
    JSON.stringify(quoteRequest('TRIP', 'pearl', { startDate, endDate }, party, RULES)),
    JSON.stringify(prefill),
  ).toBe(JSON.stringify(real.request));
  const bands = (people) => people.map((one) => bandOf(one, RULES.ageBands, startDate));
  expect(bands(party)).toEqual(bands(real.party));
  return true;
}

test('where it names a party at all, it is priced as the draft will price it', () => {
  const named = fc.sample(prefills, { seed: 22, numRuns: 20_000 }).filter(expectTheDrafts);
  expect(named.length).toBeGreaterThan(2_000);
});

test.each([
  {},
  { holder: { mobile: '13800000000' } },
  { holder: { name: '林晓棠', idNumber: ADULT } },
  { holder: { idNumber: ADULT }, insured: [{ idNumber: ADULT }, { idNumber: CHILD }] },
  {
    insured: [
      { name: '林晓棠', idNumber: ADULT, relationship: '1' },
      { ageBand: 'child', age: 8 },
    ],
  },
  { insured: [{ idType: '2', idNumber: 'EJ4820011', birthDate: '1990-03-07' }] },
])('it names the party of %j', (prefill) => {
  expect(expectTheDrafts(prefill)).toBe(true);
});

test('where it names a trip at all, it is the draft’s', () => {
  const covers = some({
    destinations: any([], ['FR', 'FR', 'IT'], ['fr'], ['CN']),
    startDate: any('2027-02-03', '2027/2/3', '2027-02-30', ''),
    endDate: any('2027-02-14', '20270214', ''),
    options: any(['ski']),
  });
  for (const rules of [RULES, { ...RULES, territory: ['CN'] }])
    for (const cover of fc.sample(covers, { seed: 22, numRuns: 300 }))
      expect([undefined, openingOf('TRIP', { cover }, rules, []).cover]).toContainEqual(
        coverOf({ cover }, rules),
      );
  expect(coverOf({ cover: TRIP }, RULES)).toEqual(TRIP);
});
