import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import { manifestIn } from './tarball.js';

/** Lends the address of a read-only npm registry that holds these tarballs. */
export async function withRegistry(tarballs, use) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  const answers = new Map();
  for (const file of tarballs) {
    const manifest = await manifestIn(file);
    const { name, version } = manifest;
    const versions = { [version]: { ...manifest, dist: { tarball: `${url}/${name}.tgz` } } };
    answers.set(`/${name}`, (response) => response.end(JSON.stringify({ name, versions })));
    answers.set(`/${name}.tgz`, (response) => createReadStream(file).pipe(response));
  }
  server.on('request', (request, response) => {
    const answer = answers.get(decodeURIComponent(request.url));
    if (answer) answer(response);
    else response.writeHead(404).end();
  });
  try {
    await use(url);
  } finally {
    server.close().closeAllConnections();
  }
}
