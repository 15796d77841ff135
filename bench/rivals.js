import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root, run } from '../scripts/run.js';

// Fetched only for this, since they would add 175 packages to every install.
const PACKAGES = '@adyen/adyen-web@6.48.0 @shopify/buy-button-js@3.0.6';
const FOLDER = 'node_modules/.cache/bench-rivals';

async function bundle(source) {
  const entry = join(root, FOLDER, 'entry.js');
  writeFileSync(entry, source);
  const output = { minify: true, comments: false };
  const [result] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry, formats: ['es'] }, rolldownOptions: { output } },
  });
  return result.output.find(({ isEntry }) => isEntry).code;
}

/** The scripts of two other embeddable checkouts, Adyen's bundled as ours is and without its stylesheet. */
export async function rivalScripts() {
  mkdirSync(join(root, FOLDER), { recursive: true });
  await run(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${PACKAGES}`, {
    cwd: FOLDER,
    quiet: true,
  });
  return {
    'Adyen Web Drop-in, with cards': await bundle(
      "export { AdyenCheckout, Card, Dropin } from '@adyen/adyen-web';",
    ),
    'Adyen Web Drop-in, whole': await bundle("export * from '@adyen/adyen-web/auto';"),
    'Shopify buy button': readFileSync(
      join(root, FOLDER, 'node_modules/@shopify/buy-button-js/dist/buybutton.min.js'),
      'utf8',
    ),
  };
}
