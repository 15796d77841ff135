import { DESTINATIONS } from '@baodan/validators';
import { expect, test } from 'vitest';
import { pinyinOf } from './destination-pinyin';
import { loadPinyin, searchDestinations } from './search-destinations';

await loadPinyin();

test.each([
  ['法', 'FR'],
  ['Switz', 'CH'],
  ['faguo', 'FR'],
  ['Yi Da Li', 'IT'],
  ['xiban', 'ES'],
  ['bilu', 'PE'],
  ['xiānggǎng', 'HK'],
])('"%s" finds %s first', (text, code) => expect(searchDestinations(text)[0]).toBe(code));

test('every destination has pinyin', () =>
  expect(DESTINATIONS.filter((code) => !pinyinOf(code))).toEqual([]));
