import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PNPM } from '../install.js';
import { root, run } from '../run.js';
import { whenStale } from '../when-stale.js';
import { deadLinks, linksOf, PAGES } from './links.js';
import { writeSourcePage } from './source-pages.js';

export const SITE = 'site/.vitepress/dist';

const STAGED = join(root, 'site/pages');

/** A page is compiled as a Vue component, and so has to lie where Vue is installed. */
function stagePages() {
  rmSync(STAGED, { recursive: true, force: true });
  cpSync(join(root, 'docs'), STAGED, { recursive: true });
  for (const folder of ['.', 'zh'])
    renameSync(join(STAGED, folder, 'README.md'), join(STAGED, folder, 'index.md'));
}

export async function buildSite() {
  const dead = deadLinks(PAGES);
  if (dead.length > 0) {
    console.error(['These links lead nowhere:', ...dead].join('\n  '));
    process.exit(1);
  }

  const tools = ['site/pnpm-lock.yaml'];
  await whenStale({ name: 'site-install', inputs: tools, output: 'site/node_modules' }, () => {
    console.log('Installing VitePress…');
    const options = { cwd: 'site', env: { CI: 'true' }, quiet: true };
    return run(`${PNPM} install --frozen-lockfile --prod=false`, options);
  });

  const inputs = [...tools, 'docs', 'site/.vitepress', 'scripts/manual'];
  await whenStale({ name: 'site', inputs, output: SITE }, () => {
    console.log('Building the manual…');
    stagePages();
    return run('npx --no vitepress build', { cwd: 'site', quiet: true });
  });

  for (const path of new Set(PAGES.flatMap(linksOf).map((link) => link.path)))
    if (!path.startsWith('docs/')) writeSourcePage(path, join(root, SITE, 'source'));
}
