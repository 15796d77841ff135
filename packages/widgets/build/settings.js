import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { fromSource } from '../../../scripts/from-source.js';
import { baking } from './baking.js';

export const DEFINITIONS = {
  // Rules must go in through the CSSOM in development too. See src/frame/adopted-styles.ts.
  SC_DISABLE_SPEEDY: 'false',
  // Or the library would take over the styles of a page that uses it too.
  'process.env.SC_ATTR': '"data-baodan"',
};

const lean = (name) => fileURLToPath(new URL(`../src/frame/lean-${name}.ts`, import.meta.url));

/** What the development server and the build share. */
export const viteSettings = () => ({
  configFile: false,
  plugins: [fromSource(), baking(), react()],
  resolve: {
    alias: { i18next: lean('i18next'), 'styled-components': lean('styled') },
  },
  define: DEFINITIONS,
});
