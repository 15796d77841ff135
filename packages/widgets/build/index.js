import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, mergeConfig } from 'vite';
import { chunkGroups } from './chunks.js';
import { viteSettings } from './settings.js';
import { lateMessages, slimming } from './slimming.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const VIEWS = join(root, 'src/views');
const LANGUAGES = ['zh-cn', 'en-us'];

const PREACT = {
  'react-dom/client': 'preact/compat/client',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react-dom': 'preact/compat',
  react: 'preact/compat',
};

/** A browser below the floor has to be able to read the loader, to show its message. */
const BELOW_FLOOR = {
  build: {
    target: 'es2020',
    rolldownOptions: { transform: { assumptions: { setPublicClassFields: true } } },
  },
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
    plugins: [slimming(), lateMessages(join(root, 'src/frame/messages.ts'))],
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
  const config = mergeConfig(mergeConfig(viteSettings(), settings), more);
  // Merging would add one target to the other.
  config.build.target = more.build?.target ?? config.build.target;
  const [result] = await build(config);
  return result.output;
}

/**
 * Gives the loader each view, by its place in the alphabet, which weighs less than its name.
 * The rest of what a view needs is found while the large chunks are on their way.
 */
function viewsModule(chunks) {
  const importOf = ({ fileName }) => `import('./${fileName}')`;
  const views = chunks
    .filter(({ isEntry, name }) => isEntry && !LANGUAGES.includes(name))
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map((view) => `() => ${importOf(view)}`);
  const [base, core, chinese, english] = ['base', 'core', ...LANGUAGES].map((wanted) =>
    importOf(
      chunks.find(({ name, isEntry }) => name === wanted && isEntry === LANGUAGES.includes(wanted)),
    ),
  );
  return `import { ELEMENTS } from './elements';
    const view = (name) => [${views}][Object.keys(ELEMENTS).sort().indexOf(name)]();
    const words = (language) => language === 'en-us' ? ${english} : ${chinese};
    export const loadView = async (name, language) =>
      (await Promise.all([view(name), ${base}, name === 'offer' || ${core}, name === 'offer' || name === 'checkout' || words(language)]))[0];`;
}

const hashOf = (chunks) =>
  createHash('sha256')
    .update(chunks.map(({ code }) => code).join())
    .digest('hex')
    .slice(0, 10);

/** The views first and the loader apart, so that no chunk imports a loader, which a later release replaces. */
async function buildScript(fileName, aliases) {
  const views = Object.fromEntries([
    ...readdirSync(VIEWS).map((file) => [file.replace('.tsx', ''), join(VIEWS, file)]),
    ...LANGUAGES.map((name) => [name, join(root, `src/words/${name}.ts`)]),
  ]);
  const resolve = { alias: aliasesOf(aliases) };
  const groups = chunkGroups(await bundle(views, {}, { resolve, build: { write: false } }));
  const output = { chunkFileNames: 'chunks/[hash:8].js', codeSplitting: { groups } };
  const stamp = hashOf(await bundle(views, output, { resolve, build: { write: false } }));
  // The loader names every view, and one hash for them all weighs less than one each.
  const entryFileNames = ({ name }) =>
    `chunks/${stamp}${Object.keys(views).indexOf(name).toString(36)}.js`;
  const chunks = await bundle(views, { ...output, entryFileNames }, { resolve });
  const [tooOld] = await bundle(
    'src/loader/too-old.ts',
    { entryFileNames: output.chunkFileNames },
    BELOW_FLOOR,
  );
  const finished = {
    name: 'baodan:finished-views',
    enforce: 'pre',
    load: (id) => (id.endsWith('/loader/views.ts') ? viewsModule(chunks) : undefined),
    resolveId(given) {
      const id = given === './loader/too-old' ? `./${tooOld.fileName}` : given;
      return id.startsWith('./chunks/') ? { id, external: true } : undefined;
    },
  };
  await bundle(
    'src/baodan.ts',
    { entryFileNames: fileName, chunkFileNames: output.chunkFileNames },
    { plugins: [finished], ...BELOW_FLOOR },
  );
}

rmSync(join(root, 'dist'), { recursive: true, force: true });
await buildScript('baodan.js', {});
await buildScript('baodan.slim.js', PREACT);
