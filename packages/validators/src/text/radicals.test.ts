import { expect, test } from 'vitest';
import { checkInsuredName } from '../identity/names';
import { checkPastedText, repairRadicals } from './radicals';

test('a paste with a radical anywhere in it is warned of, with the repaired text', () => {
  expect(checkPastedText('王\u2ed3\u2f42')).toEqual({
    code: 'text.radicals',
    severity: 'warning',
    params: { repaired: '王长文' },
  });
  expect(checkInsuredName('王\u2f42')).toMatchObject({ code: 'text.radicals', severity: 'error' });
});

test('、 and rare name characters are no radicals', () => {
  expect(checkPastedText('、〇㐀䶮')).toBeUndefined();
});

test('every radical that has an equivalent becomes an ideograph', () => {
  const radicals = Array.from({ length: 0x2fd6 - 0x2e81 }, (_, at) =>
    String.fromCharCode(0x2e81 + at),
  ).filter((mark) => /\p{Radical}/u.test(mark));
  expect(radicals).toHaveLength(328);
  expect(radicals.filter((mark) => !/^\p{Unified_Ideograph}$/u.test(repairRadicals(mark)))).toEqual(
    [],
  );
});
