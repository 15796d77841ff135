import { extractText } from 'unpdf';
import { afterEach, expect, test, vi } from 'vitest';
import print from './print-task';
import { recalling } from './recall';
import { Sheet } from './sheet';

afterEach(() => vi.useRealTimers());

function printed(name) {
  const sheet = new Sheet('保单', '示例');
  sheet.newPage();
  sheet.row([{ text: `被保险人 AVAST\n${name}` }, { text: '1,000.00', align: 'right' }]);
  sheet.row([{ text: 'To wrap, it has to be long. '.repeat(9), share: 0.5 }]);
  return print(sheet.finish('页脚'));
}

test('a document is the same bytes whatever was printed before it', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const first = await printed('林晓棠');
  const other = await printed('沈𠮷 Łukasz');
  expect((await printed('林晓棠')).equals(first)).toBe(true);
  const { text } = await extractText(new Uint8Array(other), { mergePages: true });
  expect(text).toMatch(/沈\s?𠮷 Łukasz/);
});

test('what is recalled is forgotten when there is too much, and after ten minutes', () => {
  vi.useFakeTimers();
  const recall = recalling(2);
  let workings = 0;
  const ask = (key) => recall(key, () => ++workings);
  expect(['a', 'b', 'a', 'c', 'a', 'a'].map(ask)).toEqual([1, 2, 1, 3, 4, 4]);
  vi.advanceTimersByTime(600_000);
  expect(ask('a')).toBe(5);
});
