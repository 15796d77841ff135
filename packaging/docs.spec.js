import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import openapiTS, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { snippetsOf } from '../e2e/snippets.js';
import { RELEASES } from '../releases/releases.js';
import { PAGES as MANUAL } from '../scripts/manual/links.js';
import { PUBLISHED } from '../scripts/packages.js';
import { expect, test } from './fixtures.js';

const PAGES = [
  ...MANUAL.filter((page) => !page.startsWith('docs/zh/')),
  ...PUBLISHED.map((folder) => `${folder}/README.md`),
  ...RELEASES.map((release) => `releases/${release}/programs/snippets.md`),
];

test('the docs’ TypeScript compiles against the packages, and what is not a component runs', async ({
  app,
  server,
}) => {
  const folder = join(app.folder, 'snippets');
  await mkdir(folder);
  await writeFile(join(folder, 'tsconfig.json'), '{ "extends": "../tsconfig.json" }');
  const generated = await openapiTS(new URL('/v1/openapi.json', server.url));
  await writeFile(join(folder, 'baodan.d.ts'), astToString(generated));
  const snippets = PAGES.flatMap((page) =>
    ['ts', 'tsx'].flatMap((language) =>
      snippetsOf(page, language, server.url).map((code, at) => ({
        code,
        language,
        name: `${page.replaceAll('/', '-')}-${at}.${language}`,
      })),
    ),
  );
  expect(snippets.length).toBeGreaterThan(5);
  for (const { name, code } of snippets) await writeFile(join(folder, name), code);
  await app.run('npx', '--no', '--', 'tsc', '-p', 'snippets');
  for (const { code } of snippets.filter(({ language }) => language === 'ts'))
    await app.run(
      'node',
      '--input-type=module',
      '-e',
      ts.transpile(code, { target: ts.ScriptTarget.ESNext }),
    );
  await rm(folder, { recursive: true });
});
