import * as validators from '@baodan/validators';
import { enUs, zhCn } from '@baodan/validators/internal';
import { expect, test, vi } from 'vitest';

import { optionKey } from './overrides';

vi.mock('./define-texts', () => ({
  defineTexts: (chinese, english, name) => ({ chinese, english, name }),
}));

const SETS = Object.values(
  import.meta.glob(['../../**/{texts,*-texts}.ts', '!./*', '!../../shell/*'], {
    eager: true,
    import: 'useText',
  }),
);
const LISTS = [
  'BENEFICIARY_TYPES',
  'CERTIFICATE_TYPES',
  'COMPANY_ID_TYPES',
  'GENDERS',
  'HIGH_RISK_ANSWERS',
  'ID_TYPES',
  'INVOICE_TYPES',
  'RELATIONSHIPS',
  'TAXPAYER_TYPES',
  'UNIT_NATURES',
];

const ROWS = [
  ...SETS.flatMap(({ name, chinese, english }) =>
    Object.keys(english).map((key) => [`${name}.${key}`, chinese[key] ?? '', english[key]]),
  ),
  ...Object.keys(zhCn).map((code) => [
    `problem.${code}`,
    ...[zhCn, enUs].map((table) => table[code].replace(/\{\w+\}/g, '{$&}')),
  ]),
  ...LISTS.flatMap((name) => validators[name]).map(({ zh, en }) => [optionKey(en), zh, en]),
];

test('each set of texts has a name, and no two share a key', () => {
  expect(SETS.filter(({ name }) => !name)).toEqual([]);
  const keys = SETS.flatMap(({ name, english }) =>
    Object.keys(english).map((key) => `${name}.${key}`),
  );
  expect(new Set(keys).size).toBe(keys.length);
});

test('the type of the keys is up to date', async () => {
  const keys = [...new Set(ROWS.map(([key]) => key))].sort();
  await expect(
    `// Written by \`npm run report\`. A key that has been released stays.\nexport type TextKey =\n${keys.map((key) => `  | '${key}'`).join('\n')};\n`,
  ).toMatchFileSnapshot('./text-keys.ts');
});

test('the list of the texts is up to date', async () => {
  const texts = Object.fromEntries(
    [...ROWS]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([key, zh, en]) => [key, { 'zh-cn': zh, 'en-us': en }]),
  );
  await expect(`${JSON.stringify(texts, null, 2)}\n`).toMatchFileSnapshot('../../../texts.json');
});
