import { expect, test } from 'vitest';
import {
  checkCompanyIdNumber,
  checkCreditCode,
  certificateTypeOf,
  companyIdTypeOf,
} from './company-id';

test.each([
  ['91310104MA1FR0001F', undefined],
  [' 91310104 ma1fr0001f', undefined],
  ['91310104MA1FR0001A', { code: 'creditCode.checkCharacter', severity: 'warning' }],
  ['91310104MA1FR0001', { code: 'creditCode.invalid', severity: 'error' }],
  ['95310104MA1FR0001F', { code: 'creditCode.category', severity: 'error' }],
  ['91990104MA1FR0001F', { code: 'creditCode.category', severity: 'error' }],
  ['91310104MA1FRO001K', { code: 'creditCode.letters', severity: 'error' }],
])('the credit code %s', (text, problem) => expect(checkCreditCode(text)).toEqual(problem));

test.each([
  ['04', '3101040000001', true],
  ['04', '310104000000123', true],
  ['02', '310104000000123456', true],
  ['02', '91310104MA1FR0001F', true],
  ['01', 'MA1FR000-1', true],
  ['01', 'MA1FR0001', true],
  ['04', 'MA1FR0001', false],
  ['04', '31010400000012', false],
  ['04', '111111000000123', false],
  ['04', '123456000000123', false],
  ['04', '987654000000123', false],
  ['03', '310104000000123', false],
])('type %s, number %s: passes is %s', (idType, text, passes) => {
  expect(!checkCompanyIdNumber(idType, text)).toBe(passes);
});

test('the two numberings of company IDs are mapped, never read as each other', () => {
  expect(['1', '2', '3', '4', '01'].map(companyIdTypeOf)).toEqual([
    '03',
    '04',
    '01',
    '02',
    undefined,
  ]);
  expect(['01', '02', '03', '04', '1', '99'].map(certificateTypeOf)).toEqual([
    '3',
    '4',
    '1',
    '2',
    undefined,
    undefined,
  ]);
});
