import autocannon from 'autocannon';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { FAMILY_QUOTE, QUOTE, withServers } from './load/servers.js';
import { heading, median, report } from './measure.js';

const [ROUNDS, SECONDS] = [7, 3];

heading('Quotes a second, against a bare Fastify route with the same body and reply');
await withServers(1, async (server) => {
  const reply = { ...(await server.ask(QUOTE, FAMILY_QUOTE)), headers: undefined };
  if (reply.content.totalPremium !== 588) throw new Error('The price is wrong.');
  const [port, expectBody] = [await freePort(), JSON.stringify(reply)];
  const bare = fork(new URL('load/bare-server.js', import.meta.url), [port, expectBody]);
  await once(bare, 'message');

  async function rateOf(url) {
    const { requests, duration, errors, mismatches } = await autocannon({
      ...{ url: url + QUOTE, method: 'POST', body: JSON.stringify(FAMILY_QUOTE), expectBody },
      ...{ headers: { 'content-type': 'application/json' }, duration: SECONDS },
      // Several requests in flight on each connection, so that the sender is not what limits the bare route.
      ...{ connections: 10, pipelining: 4 },
    });
    if (errors + mismatches > 0) throw new Error(`${errors + mismatches} replies were wrong.`);
    return requests.total / duration;
  }

  try {
    const rounds = [];
    // The first warms both up.
    for (let round = 0; round <= ROUNDS; round++)
      rounds.push([await rateOf(`http://127.0.0.1:${port}`), await rateOf(server.url)]);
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
