import { expect, test } from 'vitest';
import { checkShares, equalShares, totalShare } from './beneficiaries';
import { cleanOnSave } from './clean-on-save';
import { checkHeadcount, checkSelection } from './headcount';
import { checkInsured } from './insured';

const SAM = {
  name: 'Sam Ash',
  idType: '2',
  idNumber: 'K7000100',
  birthDate: '1990-03-17',
  gender: 'M',
};
const found = (changes, limits = {}) =>
  Object.values(checkInsured({ ...SAM, ...changes }, { today: '2027-01-10', ...limits })).flatMap(
    (problem) => problem?.code ?? [],
  );

test.each([
  [{ gender: '女' }, []],
  [{ gender: '' }, ['gender.required']],
  [{ birthDate: '' }, ['birthDate.required']],
  [{ birthDate: '2011-01-10' }, []],
  [{ birthDate: '2011-01-11' }, ['age.tooYoung']],
  [{ birthDate: '1961-01-11' }, []],
  [{ birthDate: '1961-01-10' }, ['age.tooOld']],
  [{ idType: '护照' }, ['idType.invalid']],
  [{ idType: '24', idNumber: '' }, []],
  [{ idExpiry: '2027-01-10' }, []],
  [{ idExpiry: '长期' }, []],
  [{ idExpiry: '2027-01-09' }, ['idExpiry.past']],
  [{ mobile: '12' }, ['phone.invalid']],
])('an insured person with %j has %j', (changes, codes) => expect(found(changes)).toEqual(codes));

test('a product may ask for an expiry date, and limit the types of ID', () => {
  expect(found({}, { asks: ['idExpiry'], idTypes: ['1'] })).toEqual([
    'idType.notTaken',
    'idExpiry.required',
  ]);
});

test('a list has 1 to 9,999 people, and deleting needs a selection', () => {
  expect([0, 9_999, 10_000].map((count) => checkHeadcount(count)?.code)).toEqual([
    'insured.required',
    undefined,
    'insured.tooMany',
  ]);
  expect([0, 1].map((count) => checkSelection(count)?.code)).toEqual([
    'insured.noneSelected',
    undefined,
  ]);
});

test.each([
  [[33.4, '33.3', '33.3%'], undefined],
  [[0.1, 0.2, 99.7], undefined],
  [[], 'beneficiaries.required'],
  [[99], 'share.notWhole'],
  [[50, 49.99], 'shares.short'],
  [[50, 50.01], 'shares.over'],
])('the shares %j: %s', (shares, code) => {
  expect(checkShares(shares.map((percentage) => ({ percentage })))?.code).toBe(code);
});

test('equal shares make 100, for any number of people', () => {
  for (let count = 1; count < 50; count++) {
    expect(checkShares(equalShares(count).map((percentage) => ({ percentage })))).toBeUndefined();
  }
});

test('shares add up exactly', () => {
  expect(totalShare([{ percentage: 0.1 }, { percentage: 0.2 }])).toBe(0.3);
});

test('saving trims everything, closes up a Chinese name, and upper-cases a resident ID', () => {
  expect(
    cleanOnSave({
      name: ' 周 砚秋',
      idType: '01',
      idNumber: '44030519851123106x ',
      remark: ' a b ',
      premium: 1,
    }),
  ).toEqual({
    name: '周砚秋',
    idType: '01',
    idNumber: '44030519851123106X',
    remark: 'a b',
    premium: 1,
  });
  expect(cleanOnSave({ name: 'Sam Ash ', idType: '2', idNumber: 'k1' })).toEqual({
    name: 'Sam Ash',
    idType: '2',
    idNumber: 'k1',
  });
});
