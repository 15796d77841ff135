import { fork } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { rateOf } from './load/rate-of.js';
import { FAMILY_QUOTE, QUOTE, withServer } from './load/servers.js';
import { heading, median, report } from './measure.js';

const [ROUNDS, SECONDS] = [7, 3];

heading('Quotes a second, against a bare Fastify route with the same body and reply');
await withServer(async (server) => {
  const reply = { ...(await server.ask(QUOTE, FAMILY_QUOTE)), headers: undefined };
  if (reply.content.totalPremium !== 588) throw new Error('The price is wrong.');
  const [port, expectBody] = [await freePort(), JSON.stringify(reply)];
  const bare = fork(new URL('load/bare-server.js', import.meta.url), [port, expectBody]);
  await once(bare, 'message');

  const rateAt = (url) => rateOf(url + QUOTE, FAMILY_QUOTE, expectBody, SECONDS);

  try {
    const rounds = [];
    // The first warms both up.
    for (let round = 0; round <= ROUNDS; round++)
      rounds.push([await rateAt(`http://127.0.0.1:${port}`), await rateAt(server.url)]);
    const middle = (of) => median(rounds.slice(1).map(of));
    console.log(`  bare route: ${middle(([theirs]) => theirs).toFixed(0)} a second`);
    console.log(`  quotes: ${middle(([, ours]) => ours).toFixed(0)} a second`);
    report(
      'bare replies for each quote',
      middle(([theirs, ours]) => theirs / ours),
      3,
    );
  } finally {
    bare.kill();
  }
});
