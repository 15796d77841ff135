import { createElement } from 'react';
import { expect, test } from 'vitest';
import { areFigures } from './figures';

test.each([
  [['¥1,200.50', '−¥3', '–', undefined], true],
  [[createElement('b', null, '¥8'), 12_000, '12.5%', '1,412'], true],
  [['13800000000'], false],
  [['2027-01-10'], false],
  [['¥8', '待定'], false],
  [['—', false], false],
])('%j is a column of figures: %s', (cells, expected) => {
  expect(areFigures(cells)).toBe(expected);
});
