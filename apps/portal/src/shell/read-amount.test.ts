import { expect, test } from 'vitest';
import { readAmount } from './read-amount';

test.each([
  ['5000', 5000],
  [' ￥５，０００。５ ', 5000.5],
  ['1,200,000.05元', 1_200_000.05],
  ['1,5', 0],
  ['1e3', 0],
  ['-5', 0],
  ['0.005', 0],
  ['', 0],
])('“%s” is %d yuan', (typed, yuan) => expect(readAmount(typed)).toBe(yuan));
