import { expect, test } from 'vitest';
import { pasteable } from './pasteable';

test('what was typed stays in its own cell, as text', () => {
  const rows = [
    ['原文', '省份'],
    ['上海市\t徐汇区\n1 号', undefined],
    [' =1+1', '"阳光"小区'],
  ];
  expect(pasteable(rows)).toBe(`原文\t省份\n上海市 徐汇区 1 号\t\n'=1+1\t"""阳光""小区"`);
});
