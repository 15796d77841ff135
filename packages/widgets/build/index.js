import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, mergeConfig } from 'vite';
import { viteSettings } from './settings.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const VIEWS = join(root, 'src/views');

const PREACT = {
  'react-dom/client': 'preact/compat/client',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react-dom': 'preact/compat',
  react: 'preact/compat',
};

const aliasesOf = (names) =>
  Object.entries(names).map(([find, name]) => ({
    find: new RegExp(`^${find}$`),
    replacement: fileURLToPath(import.meta.resolve(name)),
  }));

/** As a library, because Vite then adds no preloader, which would put tags and events in the page. */
async function bundle(entry, output, more = {}) {
  const settings = {
    root,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      emptyOutDir: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { minify: true, comments: false, ...output } },
    },
  };
  const [result] = await build(mergeConfig(mergeConfig(viteSettings(), settings), more));
  return result.output;
}

/** The module that gives the loader each view, by asking for all of its chunks at once. */
function viewsModule(chunks) {
  const needs = (name) => [
    name,
    ...chunks.find(({ fileName }) => fileName === name).imports.flatMap(needs),
  ];
  const views = chunks
    .filter(({ isEntry }) => isEntry)
    .map(({ name, fileName }) => [name, [...new Set(needs(fileName))]]);
  const files = [...new Set(views.flatMap(([, needed]) => needed))];
  const places = views.map(([name, needed]) => [name, needed.map((file) => files.indexOf(file))]);
  return `const chunks = [${files.map((file) => `() => import('./${file}')`)}];
    const views = ${JSON.stringify(Object.fromEntries(places))};
    export const loadView = async (name) => (await Promise.all(views[name].map((at) => chunks[at]())))[0];`;
}

/** The views first and the loader apart, so that no chunk imports a loader, which a later release replaces. */
async function buildScript(fileName, aliases) {
  const views = Object.fromEntries(
    readdirSync(VIEWS).map((file) => [file.replace('.tsx', ''), join(VIEWS, file)]),
  );
  const hashed = { entryFileNames: 'chunks/[hash].js', chunkFileNames: 'chunks/[hash].js' };
  const chunks = await bundle(views, hashed, { resolve: { alias: aliasesOf(aliases) } });
  const finished = {
    name: 'baodan:finished-views',
    enforce: 'pre',
    load: (id) => (id.endsWith('/loader/views.ts') ? viewsModule(chunks) : undefined),
    resolveId: (id) => (id.startsWith('./chunks/') ? { id, external: true } : undefined),
  };
  await bundle('src/baodan.ts', { entryFileNames: fileName }, { plugins: [finished] });
  if (process.env.REPORT)
    (await import('node:fs')).writeFileSync(
      `/tmp/${fileName}.json`,
      JSON.stringify(
        chunks.map(({ fileName, name, isEntry, imports, code, modules }) => ({
          fileName,
          name,
          isEntry,
          imports,
          code,
          modules: Object.entries(modules).map(([id, m]) => [id, m.code]),
        })),
      ),
    );
}

rmSync(join(root, 'dist'), { recursive: true, force: true });
await buildScript('baodan.js', {});
await buildScript('baodan.slim.js', PREACT);
