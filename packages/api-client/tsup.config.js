import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', schemas: 'src/schemas/index.ts' },
  format: ['esm', 'cjs'],
  // Else CommonJS would give each entry its own copy of the calls, which are compared by identity.
  splitting: true,
  clean: true,
});
