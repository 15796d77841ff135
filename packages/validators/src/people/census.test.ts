import { describe, expect, test } from 'vitest';
import { checkTiers } from '../cover/cover';
import { listErrors } from '../problem';
import { checkCensus } from './census';

const tiers = (...names) => names.map((name) => ({ name, planCode: 'public', options: [] }));
const errors = (problems) => listErrors('', problems).map(({ path, code }) => `${path} ${code}`);

describe('tiers', () => {
  test.each([
    [['员工'], []],
    [[...'abcdef'], []],
    [['层'.repeat(20)], []],
    [[], ['tiers tiers.count']],
    [[...'abcdefg'], ['tiers tiers.count']],
    [[' '], ['tiers[0].name tier.name']],
    [['层'.repeat(21)], ['tiers[0].name tier.name']],
    [['员工', '高管', ' 员工 '], ['tiers[2].name tier.name']],
  ])('named %j', (names, expected) => {
    expect(errors(checkTiers(tiers(...names)))).toEqual(expected);
  });

  test('must be given', () => expect(errors(checkTiers())).toEqual(['tiers tiers.count']));
});

describe('a census', () => {
  const check = (people, others?) => checkCensus(people, tiers('员工', '高管'), others).map(errors);
  const ORPHAN = ['dependantOf dependant.noEmployee'];

  test('takes a tier by its name, or none', () => {
    const people = [' 高管 ', '', undefined, '董事'].map((tier) => ({ idNumber: 'E1', tier }));
    expect(check(people)).toEqual([[], [], [], ['tier tier.unknown']]);
  });

  test('finds a dependant’s employee anywhere on the list, however the number is typed', () => {
    expect(check([{ idNumber: 'E2', dependantOf: ' e1' }, { idNumber: 'E1' }])).toEqual([[], []]);
  });

  test('finds them among those who are covered already', () => {
    const child = { idNumber: 'E2', dependantOf: 'E1' };
    expect([check([child]), check([child], [{ idNumber: 'E1' }])]).toEqual([[ORPHAN], [[]]]);
  });

  test('lets nobody depend on a dependant, or on themselves', () => {
    expect(
      check([
        { idNumber: 'E1' },
        { idNumber: 'E2', dependantOf: 'E1' },
        { idNumber: 'E3', dependantOf: 'E2' },
        { idNumber: 'E4', dependantOf: 'E4' },
      ]),
    ).toEqual([[], [], ORPHAN, ORPHAN]);
  });
});
