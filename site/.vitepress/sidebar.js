import { posix } from 'node:path';
import { read } from '../../scripts/manual/links.js';

/** Where the site has a file of the repository. */
export const addressOf = (path) =>
  path.startsWith('docs/')
    ? path
        .slice('docs'.length)
        .replace(/README\.md$/, '')
        .replace(/\.md$/, '.html')
    : `/source/${path}.html`;

/** A home page's headings and lists are its language's sidebar, so a page is listed in one place. */
export function sidebarOf(home) {
  const groups = [];
  let group;
  for (const line of read(home).split('\n')) {
    const [, marks, heading] = /^(##+) (.*)/.exec(line) ?? [];
    const [, text, target] = /^- \[(.*?)\]\((.*?)\)/.exec(line) ?? [];
    if (marks === '##') groups.push((group = { text: heading, items: [] }));
    if (marks === '###')
      groups.at(-1).items.push((group = { text: heading, items: [], collapsed: true }));
    if (target)
      group.items.push({ text, link: addressOf(posix.join(posix.dirname(home), target)) });
  }
  return groups;
}
