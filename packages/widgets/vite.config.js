import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { fromSource } from '../../scripts/from-source.js';

export default defineConfig({
  plugins: [fromSource(), react()],
  // Rules must go in through the CSSOM in development too. See src/element/adopted-styles.ts.
  define: { SC_DISABLE_SPEEDY: 'false' },
  build: {
    outDir: 'dist/script',
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: 'src/baodan.ts', output: { entryFileNames: 'baodan.js' } },
  },
});
