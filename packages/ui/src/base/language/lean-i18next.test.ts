import * as real from 'i18next';
import { expect, test, vi } from 'vitest';
import * as lean from './lean-i18next';

vi.mock('./define-texts', () => ({ defineTexts: (...both) => both }));

const SETS = Object.entries(
  import.meta.glob(
    ['../../**/*texts.ts', '../../../../../apps/travel-site/src/**/*texts.ts', '!./*'],
    {
      eager: true,
      import: 'useText',
    },
  ),
);

function everyText(library, [chinese, english]) {
  const instance = library.createInstance();
  const resources = { 'zh-CN': { translation: chinese }, 'en-US': { translation: english } };
  instance.init({ resources, initAsync: false, interpolation: { escapeValue: false } });
  return Object.entries(chinese).flatMap(([key, text]) => {
    const blanks = [...text.matchAll(/\{\{(\w+)/g)].map(([, name]) => [name, `<$&${name}>`]);
    return Object.keys(resources).flatMap((lng) =>
      [0, 1, 2, 9_999].map((count) =>
        instance.t(key, { ...Object.fromEntries(blanks), count, lng }),
      ),
    );
  });
}

test('every file that defines texts is among these', () => {
  const sources = import.meta.glob(
    ['../../**/*.{ts,tsx}', '../../../../../apps/travel-site/src/**/*.{ts,tsx}', '!**/*.test.*'],
    {
      eager: true,
      query: '?raw',
      import: 'default',
    },
  );
  const defining = Object.keys(sources).filter((file) => sources[file].includes('defineTexts('));
  expect(defining.length).toBeGreaterThan(10);
  expect(SETS.map(([file]) => file)).toEqual(defining);
});

test.each(SETS)('%s reads the same as with i18next', (_, texts) => {
  expect(everyText(lean, texts)).toEqual(everyText(real, texts));
});
