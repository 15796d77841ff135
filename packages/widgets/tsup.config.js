import { defineConfig } from 'tsup';

// Only the types. Those of our other packages are copied in, so that this one needs none of them.
export default defineConfig({
  entry: { baodan: 'src/types.ts', jsx: 'src/jsx.ts' },
  format: 'esm',
  tsconfig: 'tsconfig.types.json',
  dts: { only: true },
  external: ['react'],
});
