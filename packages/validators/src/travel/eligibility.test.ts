import { expect, test } from 'vitest';
import { listErrors } from '../problem';
import { isFromElsewhere } from '../identity/from-elsewhere';
import {
  checkCoversTrip,
  checkDeclarations,
  checkOverlap,
  checkResidency,
  checkYearAbroad,
} from './eligibility';

const codes = (problems) => listErrors('', problems).map(({ code }) => code);
const TRIP = { startDate: '2027-02-03', endDate: '2027-02-14' };
const LIN = {
  name: '林晓棠',
  idType: '1',
  idNumber: '310104199003074828',
  birthDate: '1990-03-07',
  gender: 'F',
  ...TRIP,
};

test.each([
  ['1', undefined, undefined],
  ['10', 183, 'residency.short'],
  ['10', 184, undefined],
  ['26', undefined, 'residency.short'],
])('ID type %s with %s days in the mainland: %s', (idType, days, code) => {
  expect(checkResidency(idType, days)?.code).toBe(code);
});

test.each([
  [{ name: '林小棠', startDate: '2027-02-14', endDate: '2027-03-01' }, 'cover.overlaps'],
  [{ idType: '2', idNumber: 'EJ4820011' }, 'cover.overlaps'],
  [{ startDate: '2027-02-15', endDate: '2027-03-01' }, undefined],
  [{ idType: '2', idNumber: 'EJ4820011', birthDate: '1991-01-01' }, undefined],
])('cover already held with %j: %s', (held, code) => {
  expect(checkOverlap(LIN, [{ ...LIN, ...held }])).toEqual(code && { code, severity: 'error' });
});

test('cover must span the trip, which must be declared as the terms ask', () => {
  expect(checkCoversTrip(TRIP, TRIP)).toBeUndefined();
  expect(checkCoversTrip(TRIP, { ...TRIP, endDate: '2027-02-15' })?.code).toBe('trip.notCovered');
  expect(codes(checkDeclarations({}))).toEqual([
    'trip.notFromMainland',
    'trip.alreadyAbroad',
    'documents.unread',
  ]);
});

test('a year abroad is for adult full-time staff in classes 1 and 2', () => {
  const check = (birthDate, occupationClass, fullTimeEmployee) =>
    codes(checkYearAbroad({ birthDate, occupationClass, fullTimeEmployee }, '2027-02-03'));
  expect(check('1990-03-07', 2, true)).toEqual([]);
  expect(check('2010-03-07', 3, false)).toEqual([
    'age.tooYoung',
    'occupation.class',
    'employment.required',
  ]);
});

test.each([
  [{ idType: '10' }, true],
  [{ idType: '1', idNumber: '810000199003070019' }, true],
  [{ idType: '2', name: 'Zoë Smith' }, true],
  [{ idType: '2', name: '林晓棠' }, false],
  [{ idType: '2' }, false],
])('whether %j is asked about residency: %s', (person, isAsked) => {
  expect(isFromElsewhere(person)).toBe(isAsked);
});
