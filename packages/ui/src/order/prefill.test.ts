import { expect, test } from 'vitest';
import { EMPTY_DRAFT } from './draft';
import { changedParts, withPrefill } from './prefill';

const lin = { name: '林晓棠', idNumber: '310104199003074828' };
const zhou = { name: '周砚秋', idNumber: '44030519851123106X' };
const filled = (prefill) => withPrefill(EMPTY_DRAFT, prefill);

test('a traveller who is "self" is the holder too', () => {
  const { holder, insured } = filled({
    holder: { mobile: 13800000000 },
    insured: [zhou, { ...lin, relationship: 1 }],
  });
  expect(holder).toMatchObject({
    ...lin,
    birthDate: '1990-03-07',
    gender: 'F',
    mobile: '13800000000',
  });
  expect(insured.map(({ relationship }) => relationship)).toEqual(['', '1']);
});

test('the holder is found among the travellers by number, and nobody else can be "self"', () => {
  const { holder, insured } = filled({
    holder: lin,
    insured: [{ ...zhou, relationship: '1' }, lin],
  });
  expect([holder.name, ...insured.map(({ relationship }) => relationship)]).toEqual([
    lin.name,
    '',
    '1',
  ]);
});

test('what cannot stand in a field is left out, and so is consent', () => {
  const draft = filled({
    cover: { destinations: 'fr', startDate: '2027/2/3', endDate: {} },
    holder: { name: null, admin: 'yes' },
    insured: 'two',
    agreedDocumentIds: ['terms'],
  });
  expect(draft).toEqual({
    ...EMPTY_DRAFT,
    cover: { destinations: ['FR'], startDate: '2027-02-03', endDate: '' },
  });
});

test('given again, only the parts that changed count', () => {
  expect(
    changedParts({ holder: lin, planCode: 'pearl' }, { holder: { ...lin }, planCode: 'emerald' }),
  ).toEqual({ planCode: 'emerald' });
});
