import { describe, expect, test } from 'vitest';
import { checkIdNumber, checkResidentId, readIdNumber } from './id-number';

describe('a resident ID', () => {
  test.each([
    '310104199003074828',
    '44030519851123106x',
    '４４０３０５ 19851123\u200b106Ｘ',
    '310104900307482',
    '',
  ])('"%s" passes', (text) => expect(checkResidentId(text)).toBeUndefined());

  test.each([
    ['310104199003074829', 'id.checkDigit'],
    ['31010419900307482', 'id.format'],
    ['31010419900307482Y', 'id.format'],
    ['310104199002304828', 'id.birthDate'],
    ['310104900230482', 'id.birthDate'],
    ['990104199003074828', 'id.province'],
  ])('%s is refused as %s', (text, code) => {
    expect(checkResidentId(text)).toEqual({ code, severity: 'error' });
  });

  test('is refused before its holder is born', () => {
    expect(checkResidentId('310104199003074828', '1990-03-06')?.code).toBe('id.birthDate');
    expect(checkResidentId('310104199003074828', '1990-03-07')).toBeUndefined();
  });

  test('gives birth date and gender, if it is valid', () => {
    expect(readIdNumber('1', '110108198802297132')).toEqual({
      birthDate: '1988-02-29',
      gender: 'M',
    });
    expect(readIdNumber('1', '310104900307482')).toEqual({ birthDate: '1990-03-07', gender: 'F' });
    expect(readIdNumber('1', '110108198802297133')).toBeUndefined();
    expect(readIdNumber('2', '110108198802297132')).toBeUndefined();
  });
});

test.each([
  ['1', ' ', 'idNumber.required'],
  ['2', 'ej 4821903', undefined],
  ['2', 'E1', 'passport.invalid'],
  ['2', 'PASSPORT', 'passport.invalid'],
  ['99', '军字第1234567号', undefined],
  ['99', '=1+1', 'idNumber.invalid'],
])('type %s, number "%s": %s', (idType, text, code) => {
  expect(checkIdNumber(idType, text)?.code).toBe(code);
});

test.each([
  ['26', '810000199003070015', { birthDate: '1990-03-07', gender: 'M' }],
  ['20', '810000199003070015', { birthDate: '1990-03-07', gender: 'M' }],
  ['23', '931752197908150021', { birthDate: '1979-08-15', gender: 'F' }],
  ['09', '310104199003074828', { birthDate: '1990-03-07', gender: 'F' }],
  ['23', 'SWE110079081502', undefined],
  ['18', '8A0000199003070011', undefined],
])('type %s, number %s passes and carries %j', (idType, text, facts) => {
  expect([checkIdNumber(idType, text), readIdNumber(idType, text)]).toEqual([undefined, facts]);
});

test.each([
  ['26', '810000199003070011', 'idNumber.mistyped'],
  ['20', '810000199003070011', 'idNumber.mistyped'],
  ['26', '310104199003074828', 'permit.invalid'],
  ['23', '931752197908150022', 'idNumber.mistyped'],
  ['23', '310104199003074828', 'permanentCard.invalid'],
])('type %s, number %s is refused as %s', (idType, text, code) => {
  expect(checkIdNumber(idType, text)?.code).toBe(code);
});
