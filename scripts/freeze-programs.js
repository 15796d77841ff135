import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { pathIn } from '../releases/releases.js';

const PAGES = ['docs/client.md', 'docs/components.md', 'docs/rules.md', 'docs/embedding.md'];

/** The npm package's elements as a partner would bundle them, with its components and client inside. */
async function bundledWidgets(checkout) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: join(checkout, 'packages/widgets/dist/baodan.js'), formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false, minify: true } },
    },
  });
  return output[0].code;
}

/** Keeps what partners and developers had from a built checkout, and the buyer who knows its screens. */
export async function freezePrograms(checkout, release) {
  const read = (path) => readFileSync(join(checkout, path), 'utf8');
  const keep = (name, content) => writeFileSync(pathIn(release, 'programs', name), content);
  for (const name of readdirSync(join(checkout, 'examples')).filter((one) => one.endsWith('.html')))
    cpSync(join(checkout, 'examples', name), pathIn(release, 'programs', name));
  keep('widgets.js.gz', gzipSync(await bundledWidgets(checkout), { level: 9 }));
  keep('buyer.js', read('e2e/buyer.js').replace('./fixtures.js', '@playwright/test'));
  const snippets = PAGES.flatMap((page) => read(page).match(/^```tsx?\n.*?^```\n/gms) ?? []);
  keep('snippets.md', snippets.join('\n'));
}
