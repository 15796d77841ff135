import { join } from 'node:path';
import { install } from './install.js';
import { root, run } from './run.js';

await install();
const { createServer } = await import('vite');

const port = Number(process.env.PORT || 3000);
const widgets = join(root, 'packages/widgets');

// The partner pages come from Vite, with their script tag pointed at the widgets' source.
const pages = await createServer({
  configFile: join(widgets, 'vite.config.js'),
  root: join(root, 'examples'),
  cacheDir: join(root, 'node_modules/.cache/examples'),
  appType: 'mpa',
  resolve: { alias: { '/widgets/v1/baodan.js': join(widgets, 'src/baodan.ts') } },
  optimizeDeps: { entries: [join(widgets, 'src/baodan.ts')] },
  server: { host: '127.0.0.1', port: port + 1, strictPort: true },
  plugins: [
    {
      name: 'baodan:widgets-from-source',
      transformIndexHtml: {
        order: 'pre',
        handler: (page) =>
          page
            .replace('http://127.0.0.1:3000/widgets/', '/widgets/')
            .replace(/<baodan-(?:checkout|order)\b/g, `$& api-base="http://127.0.0.1:${port}"`),
      },
    },
  ],
});
await pages.listen();

const watch = 'watch --clear-screen=false --include "apps/server/products/*"';
await run(`tsx ${watch} --conditions=baodan-source apps/server/src/baodan.ts serve --no-examples`);
