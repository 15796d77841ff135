import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../run.js';
import { PAGES, proseOf, read } from './links.js';

const guidesIn = (folder) =>
  PAGES.filter((page) => page.startsWith(folder) && !page.endsWith('README.md'));
const [ENGLISH, CHINESE] = ['docs/guides/', 'docs/zh/'].map(guidesIn);
const nameOf = (page) => basename(page, '.md');

const textOf = (folders, ending) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true })
        .filter((name) => name.endsWith(ending))
        .map((name) => read(join(folder, name))),
    )
    .join();

test('each guide is in both languages', () => {
  // In English, the upgrade note is among the reference.
  expect(CHINESE.map(nameOf).sort()).toEqual([...ENGLISH.map(nameOf), 'upgrading'].sort());
});

test('a test takes the blocks of each guide that has any', () => {
  const specs = textOf(['e2e', 'packaging'], '.spec.js').replace(/\s/g, '');
  const unrun = [...ENGLISH, ...CHINESE].filter(
    (page) => read(page).includes('```') && !specs.includes(`guideBlocks('${nameOf(page)}'`),
  );
  expect(unrun).toEqual([]);
});

test('what a guide has in bold are the very words of a screen', () => {
  const texts = textOf(['apps/portal/src', 'packages/ui/src'], 'texts.ts');
  // Going live has no screens, and warns in bold.
  const guides = [...ENGLISH, ...CHINESE].filter((page) => nameOf(page) !== 'go-live');
  const unknown = guides.flatMap((page) =>
    [...proseOf(page).matchAll(/\*\*(.+?)\*\*/g)]
      .filter(([, words]) => !texts.includes(`'${words}'`))
      .map(([, words]) => `${page}: ${words}`),
  );
  expect(unknown).toEqual([]);
});
