import { expect, test } from 'vitest';
import {
  checkOccupation,
  filterOccupations,
  indexOccupations,
  occupationClassLabel,
  refuseList,
  shortenOccupationName,
} from './occupations';

const job = (value, occupationClass, more = {}) => ({
  value,
  text: value,
  occupationClass,
  ...more,
});
const branch = (value, children, more = {}) => ({ value, text: value, children, ...more });
const TREE = [
  branch('a', [
    branch('a1', [
      job('clerk', 1),
      job('welder', 5),
      job('unrated', 0),
      job('diver', 6, { disabled: true }),
    ]),
  ]),
  branch('b', [branch('b1', [job('miner', 6)], { disabled: true })]),
];
const OCCUPATIONS = indexOccupations(TREE);

test('the codes and the refuse list come from the tree’s leaves', () => {
  expect([...OCCUPATIONS.keys()]).toEqual(['clerk', 'welder', 'unrated', 'diver', 'miner']);
  expect(refuseList(OCCUPATIONS)).toEqual(['diver', 'miner']);
  expect(OCCUPATIONS.get('clerk').path).toEqual(['a', 'a1', 'clerk']);
});

test.each([
  ['clerk', undefined],
  ['', 'occupation.required'],
  ['a1', 'occupation.unknown'],
  ['diver', 'occupation.refused'],
  ['unrated', 'occupation.refused'],
  ['welder', 'occupation.class'],
])('the occupation "%s": %s', (code, problem) => {
  expect(checkOccupation(code, OCCUPATIONS, [1, 2, 3, 4])?.code).toBe(problem);
});

test('filtering by class leaves no empty branch', () => {
  expect(filterOccupations(TREE, [1])).toEqual([branch('a', [branch('a1', [job('clerk', 1)])])]);
});

test('a class has its suffix, and a very long name is cut', () => {
  expect(occupationClassLabel(2, 'zh-cn')).toBe('2类');
  expect(shortenOccupationName('工'.repeat(150))).toHaveLength(150);
  expect(shortenOccupationName('工'.repeat(151))).toBe(`${'工'.repeat(145)}…`);
});
