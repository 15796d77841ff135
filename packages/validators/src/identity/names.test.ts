import { expect, test } from 'vitest';
import { checkInsuredName, checkPinyin, cleanName, cleanPinyin } from './names';

test.each([
  [' 林\u3000晓 棠\u200b', '林晓棠'],
  ['阿依古丽•买买提', '阿依古丽·买买提'],
  ['阿依古丽.买买提', '阿依古丽·买买提'],
  ['Ａnna  O’Neil-Berg Jr.', "Anna O'Neil-Berg Jr."],
])('"%s" is cleaned to "%s"', (text, cleaned) => {
  expect(cleanName(text)).toBe(cleaned);
  expect(checkInsuredName(text)).toBeUndefined();
});

test.each([
  ['刘䶮', undefined],
  ['𠮷田', undefined],
  ['Łukasz Šimek', undefined],
  ['\ue863田', { code: 'name.privateUse', severity: 'warning' }],
  ['', { code: 'name.required', severity: 'error' }],
  ['林２', { code: 'name.digits', severity: 'error' }],
  ['林😀', { code: 'name.characters', severity: 'error' }],
  ['--', { code: 'name.characters', severity: 'error' }],
])('the name "%s"', (text, problem) => expect(checkInsuredName(text)).toEqual(problem));

test('pinyin is upper case without tones, and ü is asked about', () => {
  expect(cleanPinyin('lín  xiǎotáng')).toBe('LIN XIAOTANG');
  expect(checkPinyin('LIN, XIAOTANG')).toBeUndefined();
  expect(checkPinyin('lǚ fang')?.code).toBe('pinyin.umlaut');
  expect(checkPinyin('林')?.code).toBe('pinyin.characters');
});
