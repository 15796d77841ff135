import { expect, test } from 'vitest';
import { cleanName, cleanPinyin } from './clean-name';
import {
  checkCompanyName,
  checkEitherName,
  checkGeneralName,
  checkInsuredName,
  checkNameScript,
  checkPinyin,
  checkPlainName,
} from './names';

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

test.each([
  [checkCompanyName, '示例（上海）2号、甲/乙有限公司', '示例@公司'],
  [checkPlainName, 'Sam Ash Jr. 2', '林（晓棠）'],
  [checkGeneralName, '示例—一部（东）、2', '示例/一部'],
])('each pattern of name is its own rule: %#', (check, good, bad) => {
  expect([check(good), check(bad)?.severity]).toEqual([undefined, 'error']);
});

test('a traveller’s name is in one script, and one of two names is needed', () => {
  expect(checkNameScript('林Anna')?.code).toBe('name.mixed');
  expect([checkEitherName(' ', '')?.code, checkEitherName('', 'Anna')]).toEqual([
    'name.eitherRequired',
    undefined,
  ]);
});
