import { expect, test } from 'vitest';
import { checkConsents } from './consents';

const born = (birthDate) => ({ idType: '2', idNumber: 'EK1002003', birthDate });
const missing = (given, people, today = '2027-01-10') =>
  Object.values(checkConsents(given, people, today)).flatMap((problem) => problem?.code ?? []);

test('every order needs consent to use ID data', () => {
  expect(missing([], [])).toEqual(['consent.idData']);
  expect(missing(['idData'], [born('1990-03-07')])).toEqual([]);
});

test.each([
  ['2013-01-10', []],
  ['2013-01-11', ['consent.guardian']],
  ['20130111', ['consent.guardian']],
  ['2013-01', []],
])('a guardian’s is needed until the 14th birthday: %s', (birthDate, codes) => {
  expect(missing(['idData'], [born(birthDate)])).toEqual(codes);
  expect(missing(['idData', 'guardian'], [born(birthDate)])).toEqual([]);
});

test('a child who is only a beneficiary is known by their ID number', () => {
  const beneficiaries = [{ idType: '1', idNumber: '310104199003074828' }];
  expect(missing(['idData'], [{ ...born('1960-01-01'), beneficiaries }], '2000-01-01')).toEqual([
    'consent.guardian',
  ]);
});
