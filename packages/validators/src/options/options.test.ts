import { expect, test } from 'vitest';
import * as rules from '..';

const { ID_TYPES, RELATIONSHIPS, optionLabel, optionValue } = rules;

test.each([
  ['ID_TYPES', [...Array.from({ length: 26 }, (_, at) => at + 1), 99].join()],
  ['COMPANY_ID_TYPES', '01,02,03,04,100,99'],
  ['CERTIFICATE_TYPES', '1,2,3,4'],
  ['RELATIONSHIPS', '1,2,3,4,99'],
  ['HOLDER_TYPES', 'I,C,99'],
  ['BENEFICIARY_TYPES', '1,4'],
  ['GENDERS', 'M,F'],
  ['GENDERS_OR_UNKNOWN', 'M,F,'],
  ['MARITAL_STATUSES', '1,2,3,0'],
  ['HIGH_RISK_ANSWERS', '1,2'],
  ['LANGUAGES', 'zh-cn,en-us'],
  ['MATERIAL_LANGUAGES', '1,2'],
])('%s has the codes %s, and each of its names leads back to its own', (name, codes) => {
  const list = rules[name];
  expect(list.map(({ value }) => value).join()).toBe(codes);
  for (const { value, zh, en, also = [] } of list) {
    for (const label of [zh, en, ...also]) expect(optionValue(list, label)).toBe(value);
  }
});

test('names and codes are mapped both ways, and the unknown is not guessed', () => {
  expect(['02', ' PASSPORT', '月票', ''].map((text) => optionValue(ID_TYPES, text))).toEqual([
    '2',
    '2',
    undefined,
    undefined,
  ]);
  expect([optionLabel(ID_TYPES, '01', 'zh-cn'), optionLabel(RELATIONSHIPS, '3', 'en-us')]).toEqual([
    '身份证',
    'Child',
  ]);
});

test('numbers as options run from 1 to 6', () => {
  expect(
    rules
      .numberOptions({ zh: '人', en: 'people' })
      .map(({ zh }) => zh)
      .join(),
  ).toBe('1人,2人,3人,4人,5人,6人');
});

test('a region code says its level and its way down from the province', () => {
  expect(['310000', '310100', '310104', '990104', '3101'].map(rules.regionLevel)).toEqual([
    'province',
    'city',
    'district',
    undefined,
    undefined,
  ]);
  expect(rules.regionPath('440305')).toEqual(['440000', '440300', '440305']);
});
