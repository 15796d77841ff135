import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { root } from '../run.js';

const LINK = /(?<=\]\(|<img src=")(?![a-z]+:)([^)#"]*)(?:#([^)]+))?(?=[)"])/g;
const CODE = /^ *```.*?^ *```/gms;

export const read = (path) => readFileSync(join(root, path), 'utf8');

/** The manual's pages, by their paths from the repository's root. */
export const PAGES = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name.replaceAll(sep, '/')}`);

export const proseOf = (page) => read(page).replace(CODE, '');

/** A heading's anchor, as git hosts make it. */
export const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** Where a page's links and pictures lead within the repository. */
export const linksOf = (page) =>
  [...proseOf(page).matchAll(LINK)].map(([, target, anchor]) => ({
    path: target ? posix.join(posix.dirname(page), target) : page,
    anchor,
  }));

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    slugOf(heading.replace(/\]\(.*?\)/g, '')),
  );

const isAlive = ({ path, anchor }) =>
  existsSync(join(root, path)) && (!anchor || anchorsOf(path).includes(anchor));

export const deadLinks = (pages) =>
  pages.flatMap((page) =>
    linksOf(page)
      .filter((link) => !isAlive(link))
      .map(({ path, anchor }) => `${page} links to ${path}${anchor ? `#${anchor}` : ''}`),
  );
