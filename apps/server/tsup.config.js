import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { baodan: 'src/baodan.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  sourcemap: true,
  esbuildOptions(options) {
    options.conditions = ['baodan-source'];
  },
});
