// Builds the manual into a site, and serves it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install } from './install.js';
import { buildSite, SITE } from './manual/build-site.js';
import { root } from './run.js';

await install();
await buildSite();

/** Vite has by now turned the address of a page into that of its file. */
function orNotFound(request, response, next) {
  if (existsSync(join(root, SITE, request.url.split('?')[0]))) return next();
  response.writeHead(404, { 'content-type': 'text/html' });
  response.end(readFileSync(join(root, SITE, '404.html')));
}

// VitePress's own preview would listen on every address of the machine.
const { preview } = await import('vite');
const { resolvedUrls } = await preview({
  ...{ root, configFile: false, appType: 'mpa', build: { outDir: SITE } },
  plugins: [
    {
      name: 'not-found',
      configurePreviewServer:
        ({ middlewares }) =>
        () =>
          middlewares.use(orNotFound),
    },
  ],
  preview: { host: '127.0.0.1', port: Number(process.env.DOCS_PORT ?? 3004) },
});
const [url] = resolvedUrls.local;
console.log(
  `The manual is at ${url}\n中文手册：${url}zh/\nIts files are in ${SITE}, for any static host.`,
);
