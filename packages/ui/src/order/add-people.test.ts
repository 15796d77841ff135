import { expect, test } from 'vitest';
import { HOLDER } from '../stories/sample-offer';
import { withPeople } from './add-people';
import { newInsured, wholeRows } from './draft';

const self = newInsured({ relationship: '1' });
const zhou = { name: '周砚秋', idNumber: '44030519851123106X' };

test('people take the places of blank rows first, which keep their age bands', () => {
  const rows = withPeople(
    [self, newInsured({ ageBand: 'adult' })],
    [zhou, { name: '沈小满' }],
    HOLDER,
  );
  expect(rows).toMatchObject([
    self,
    { ...zhou, ageBand: 'adult', gender: 'F' },
    { name: '沈小满' },
  ]);
});

test('the holder in a list completes their own row', () => {
  const listed = { name: HOLDER.name, idNumber: HOLDER.idNumber, passportNumber: 'EJ4820011' };
  expect(withPeople([self], [listed], HOLDER)).toEqual([{ ...self, passportNumber: 'EJ4820011' }]);
});

test('someone else who is listed as "self" is not mistaken for the holder', () => {
  expect(withPeople([], [{ ...zhou, relationship: '1' }], HOLDER)).toMatchObject([
    { ...zhou, relationship: '' },
  ]);
});

test('rows from a page get what they lack, and keys that differ', () => {
  const [first] = wholeRows([{ name: '林' }]);
  const rows = wholeRows([{ ...zhou, idType: 1, pinyin: null }, first]);
  expect(rows[0]).toMatchObject({ idType: '1', pinyin: '', birthDate: '1985-11-23' });
  expect(new Set(rows.map(({ key }) => key)).size).toBe(2);
});
