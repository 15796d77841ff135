import { issued, pay } from '../apps/server/src/testing/portal.js';
import { saver } from './faults/buyers.js';
import { withServers } from './load/servers.js';
import { heading } from './measure.js';

const [BUYERS, WARM_SECONDS, SECONDS] = [16, 8, 20];
const MOST_SALES = 5_000;

/** Each buyer saves an order, pays at the simulated WeChat Pay, and waits for the policy. */
async function salesPerSecond(...servers) {
  const savers = await Promise.all(servers.map((server) => saver(server, MOST_SALES)));
  const from = performance.now() + WARM_SECONDS * 1_000;
  const to = from + SECONDS * 1_000;
  let [begun, sold] = [0, 0];
  async function keepBuying(_, buyer) {
    const [server, save] = [servers, savers].map((each) => each[buyer % servers.length]);
    while (performance.now() < to) {
      const { policyId } = await save(begun++);
      await pay(server, policyId, '3');
      await issued(server, policyId, 250);
      if (performance.now() > from && performance.now() < to) sold++;
    }
  }
  await Promise.all(Array.from({ length: BUYERS }, keepBuying));
  return sold / SECONDS;
}

heading(`Whole sales a second, to the stored PDF, by ${BUYERS} buyers at once`);
for (const count of [1, 2])
  console.log(
    `  servers: ${count}, sales a second: ${(await withServers(count, salesPerSecond)).toFixed(1)}`,
  );
