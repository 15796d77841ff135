import react from '@vitejs/plugin-react';
import { fromSource } from './from-source.js';

/** Vite's settings for an app. Its files go in a folder of its own name, so that both apps can share a base. */
export const appSettings = (name) => ({
  base: './',
  plugins: [fromSource(), react()],
  build: {
    assetsDir: name,
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  },
});
