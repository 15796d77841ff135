import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, mergeConfig } from 'vite';
import { chunkGroups } from './chunks.js';
import { viteSettings } from './settings.js';
import { slimming } from './slimming.js';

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
    plugins: [slimming()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      emptyOutDir: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        // It takes a module that an index file re-exports for one that is loaded.
        checks: { ineffectiveDynamicImport: false },
        output: { minify: true, comments: false, ...output },
      },
    },
  };
  const [result] = await build(mergeConfig(mergeConfig(viteSettings(), settings), more));
  return result.output;
}

/**
 * Gives the loader each view, by its place in the alphabet, which weighs less than its name.
 * The rest of what a view needs is found while the large core is on its way.
 */
function viewsModule(chunks) {
  const importOf = ({ fileName }) => `import('./${fileName}')`;
  const views = chunks
    .filter(({ isEntry }) => isEntry)
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map((view) => `() => ${importOf(view)}`);
  const core = importOf(chunks.find(({ name }) => name === 'core'));
  return `import { ELEMENTS } from './elements';
    const view = (name) => [${views}][Object.keys(ELEMENTS).sort().indexOf(name)]();
    export const loadView = async (name) => (await Promise.all([view(name), ${core}]))[0];`;
}

const hashOf = (chunks) =>
  createHash('sha256')
    .update(chunks.map(({ code }) => code).join())
    .digest('hex')
    .slice(0, 10);

/** The views first and the loader apart, so that no chunk imports a loader, which a later release replaces. */
async function buildScript(fileName, aliases) {
  const views = Object.fromEntries(
    readdirSync(VIEWS).map((file) => [file.replace('.tsx', ''), join(VIEWS, file)]),
  );
  const resolve = { alias: aliasesOf(aliases) };
  const groups = chunkGroups(await bundle(views, {}, { resolve, build: { write: false } }));
  const output = { chunkFileNames: 'chunks/[hash:6].js', codeSplitting: { groups } };
  const stamp = hashOf(await bundle(views, output, { resolve, build: { write: false } }));
  // The loader names every view, and one hash for them all weighs less than one each.
  const entryFileNames = ({ name }) =>
    `chunks/${stamp}${Object.keys(views).indexOf(name).toString(36)}.js`;
  const chunks = await bundle(views, { ...output, entryFileNames }, { resolve });
  const finished = {
    name: 'baodan:finished-views',
    enforce: 'pre',
    load: (id) => (id.endsWith('/loader/views.ts') ? viewsModule(chunks) : undefined),
    resolveId: (id) => (id.startsWith('./chunks/') ? { id, external: true } : undefined),
  };
  await bundle('src/baodan.ts', { entryFileNames: fileName }, { plugins: [finished] });
}

rmSync(join(root, 'dist'), { recursive: true, force: true });
await buildScript('baodan.js', {});
await buildScript('baodan.slim.js', PREACT);
