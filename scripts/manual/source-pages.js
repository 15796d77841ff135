import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { root } from '../run.js';
import { read } from './links.js';

const IS_SHOWN = /\.(?:[jt]sx?|ya?ml|json|md|html)$/;
const IS_BUILT = /^(?:\.|node_modules$|dist$|public$)/;

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const entriesOf = (folder) =>
  readdirSync(join(root, folder)).filter((name) => !IS_BUILT.test(name));

/**
 * Writes a plain page for a file or a folder outside the manual, which a git host would show itself.
 * A folder's own files get pages too, and its subfolders are only named.
 */
export function writeSourcePage(path, into) {
  const line = (name) => {
    if (!IS_SHOWN.test(name)) return escaped(name);
    writeSourcePage(`${path}/${name}`, into);
    return `<a href="${posix.basename(path)}/${encodeURIComponent(name)}.html">${escaped(name)}</a>`;
  };
  const body = statSync(join(root, path)).isDirectory()
    ? entriesOf(path).map(line).join('\n')
    : escaped(read(path));
  const file = join(into, `${path}.html`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>${path}</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<h1 style="font: bold 16px monospace; overflow-wrap: anywhere">${path}</h1>
<pre style="line-height: 1.6; overflow-x: auto">${body}</pre>`,
  );
}
