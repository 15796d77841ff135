import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

const INDEX = 'src/index.ts';
const components = [...readFileSync(INDEX, 'utf8').matchAll(/^export \{[^}]*\} from '\.(.+)';/gm)];

export default defineConfig({
  // A bundler drops only whole files, because `styled` calls look like side effects. With each
  // component as an entry, the code is split into files by which components need it.
  entry: [INDEX, ...components.map(([, path]) => `src${path}.tsx`)],
  splitting: true,
  format: ['esm', 'cjs'],
  banner: ({ format }) => (format === 'esm' ? { js: "'use client';" } : {}),
  clean: true,
});
