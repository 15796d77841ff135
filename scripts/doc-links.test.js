import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deadLinks, linksOf, PAGES } from './manual/links.js';
import { root } from './run.js';

const ALL = ['README.md', 'README.zh-CN.md', 'CONTRIBUTING.md', ...PAGES];

const notLinked = (paths, pages) => {
  const linked = pages.flatMap(linksOf).map(({ path }) => path);
  return paths.filter((path) => !linked.includes(path));
};

test('every link in the docs leads to a file, and to a heading that it has', () => {
  expect(deadLinks(ALL)).toEqual([]);
});

test.each([
  ['docs/README.md', 'docs/zh/'],
  ['docs/zh/README.md', 'docs/guides/'],
])('%s, and so the sidebar, lists every page but those in %s', (home, others) => {
  const pages = PAGES.filter((page) => page !== home && !page.startsWith(others));
  expect(notLinked(pages, [home])).toEqual([]);
});

test('every picture is on a page', () => {
  const pictures = readdirSync(join(root, 'docs/pictures')).map((name) => `docs/pictures/${name}`);
  expect(notLinked(pictures, ALL)).toEqual([]);
});
