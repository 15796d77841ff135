import { expect, test } from 'vitest';
import { listErrors } from '../problem';
import { DESTINATIONS, isSchengenTrip, SCHENGEN_STATES } from './destinations';
import { sumInsuredAtAge } from './sums';
import { checkTravellers, cleanTraveller } from './traveller';
import { checkSchengenCover } from './trip';

const LIMITS = {
  today: '2027-01-10',
  idTypes: ['1', '2'],
  ageRule: { maxYears: 80 },
  seniorTrip: { overYears: 75, maxDays: 60 },
};
const TRIP = { destinations: ['FR'], startDate: '2027-02-01', endDate: '2027-04-02' };
const ANNA = {
  name: 'Anna Lindqvist',
  idType: '2',
  idNumber: 'K3051877',
  birthDate: '1979-08-15',
  gender: 'F',
  pinyin: '',
  passportNumber: '',
  relationship: '1',
};

const codes = (people, trip = TRIP) =>
  checkTravellers(people, trip, LIMITS).flatMap((found) =>
    listErrors('', found).map(({ code }) => code),
  );

test('a Latin name and a passport need not be typed twice', () => {
  expect(cleanTraveller(ANNA)).toMatchObject({
    pinyin: 'ANNA LINDQVIST',
    passportNumber: 'K3051877',
  });
  expect(codes([ANNA])).toEqual([]);
});

test('one passport cannot be two people’s', () => {
  const other = {
    ...ANNA,
    idType: '1',
    idNumber: '310104199003074828',
    birthDate: '',
    passportNumber: 'k3051877',
  };
  expect(codes([ANNA, other])).toEqual(['insured.repeated']);
});

test('over 75, a trip lasts 60 days at most', () => {
  expect(codes([{ ...ANNA, birthDate: '1951-02-02' }])).toEqual([]);
  expect(codes([{ ...ANNA, birthDate: '1951-02-01' }])).toEqual(['trip.tooLongForAge']);
  expect(codes([{ ...ANNA, birthDate: '1951-02-01' }], { ...TRIP, endDate: '2027-04-01' })).toEqual(
    [],
  );
});

test.each([
  [9, 200_000, 1_000_000],
  [10, 500_000, 1_000_000],
  [17, 500_000, 1_000_000],
  [18, 1_000_000, 1_000_000],
  [70, 1_000_000, 1_000_000],
  [71, 500_000, 500_000],
  [80, 500_000, 500_000],
  [81, 250_000, 250_000],
])('at %i, a million is %i for death and %i for disability', (age, death, disability) => {
  expect(sumInsuredAtAge(1_000_000, 'death', age)).toBe(death);
  expect(sumInsuredAtAge(1_000_000, 'disability', age)).toBe(disability);
});

test('a Schengen trip needs 30,000 euros of medical cover', () => {
  expect(SCHENGEN_STATES.filter((code) => DESTINATIONS.includes(code))).toHaveLength(29);
  expect(isSchengenTrip(['GB', 'IE'])).toBe(false);
  expect(checkSchengenCover(['GB', 'CH'], 29_999)?.code).toBe('plan.belowSchengenMinimum');
  expect(checkSchengenCover(['CH'], 30_000)).toBeUndefined();
  expect(checkSchengenCover(['JP'], 0)).toBeUndefined();
});
