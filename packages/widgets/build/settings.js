import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { fromSource } from '../../../scripts/from-source.js';
import { baking } from './baking.js';

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

/** What the development server and the build share. */
export const viteSettings = () => ({
  configFile: false,
  plugins: [fromSource(), baking(), react()],
  resolve: {
    alias: {
      i18next: file('../../ui/src/base/language/lean-i18next.ts'),
      'styled-components': file('../src/frame/lean-styled.ts'),
    },
  },
});
