import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    baodan: 'src/baodan.ts',
    'list-tasks': 'src/lists/list-tasks.ts',
    'print-task': 'src/policies/pdf/print-task.ts',
    'recognition-task': 'src/recognition/recognition-task.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  sourcemap: true,
  esbuildOptions(options) {
    options.conditions = ['baodan-source'];
  },
});
