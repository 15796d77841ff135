import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    lists: 'src/lists/index.ts',
    messages: 'src/messages/index.ts',
    yup: 'src/yup/index.ts',
  },
  format: ['esm', 'cjs'],
  clean: true,
});
