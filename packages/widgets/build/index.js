import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, mergeConfig } from 'vite';
import { GROUPS } from './chunks.js';
import { lateWords } from './late-words.js';
import { ownCopies } from './own-copies.js';
import { viteSettings } from './settings.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const CHUNK = 'chunks/[hash:7].js';

const PREACT = {
  'react-dom/client': 'preact/compat/client',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react-dom': 'preact/compat',
  react: '../src/frame/slim-react.js',
};

const aliasesOf = (names) =>
  Object.entries(names).map(([find, name]) => ({
    find: new RegExp(`^${find}$`),
    replacement: fileURLToPath(import.meta.resolve(name)),
  }));

const settingsFor = (script, aliases) => ({
  root,
  logLevel: 'warn',
  plugins: [ownCopies(), lateWords()],
  resolve: { alias: aliasesOf(aliases) },
  define: { 'process.env.NODE_ENV': '"production"' },
  oxc: { plugins: { styledComponents: { minify: true, displayName: false, ssr: false } } },
  build: {
    // A browser below the floor has to be able to read the loader, to show its message.
    target: 'es2020',
    emptyOutDir: false,
    // As a library, because Vite then adds no preloader, which would put tags and events in the page.
    lib: { entry: ['src/baodan.ts', 'src/views/offer.tsx'], formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      // Or each copy would read all of the icons, which doubles the time.
      experimental: { lazyBarrel: true },
      transform: { assumptions: { setPublicClassFields: true } },
      optimization: { inlineConst: { mode: 'all' } },
      // It takes a module that an index file re-exports for one that is loaded.
      checks: { ineffectiveDynamicImport: false },
      output: {
        entryFileNames: ({ name }) => (name === 'baodan' ? script : CHUNK),
        chunkFileNames: CHUNK,
        codeSplitting: { groups: GROUPS },
        minify: true,
        comments: false,
      },
    },
  },
});

rmSync(join(root, 'dist'), { recursive: true, force: true });
await build(mergeConfig(viteSettings(), settingsFor('baodan.js', {})));
await build(mergeConfig(viteSettings(), settingsFor('baodan.slim.js', PREACT)));
