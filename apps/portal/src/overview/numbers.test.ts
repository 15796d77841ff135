import { expect, test } from 'vitest';
import { changeOf, percent } from './numbers';

test.each([
  [112, 100, 'up', '12%'],
  [98.2, 100, 'down', '1.8%'],
  [0, 100, 'down', '100%'],
  [0, 0, 'level', '0%'],
  [5, 0, 'was', '0%'],
  [5, -10, 'was', '0%'],
  [-5, 10, 'was', '0%'],
])('%d after %d is %s %s', (now, before, kind, share) => {
  const change = changeOf(now, before);
  expect([change.kind, percent(change.share)]).toEqual([kind, share]);
});
