import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase } from '../apps/server/src/testing/databases.js';
import { issued, pay } from '../apps/server/src/testing/portal.js';
import { startPostgres } from '../scripts/postgres.js';
import { saver } from './faults/buyers.js';
import { postgresPid, processorMs } from './load/meters.js';
import { FIRST_RELEASE, serverAt } from './load/released.js';
import { heading, median, report } from './measure.js';
import { startSelling } from './seller.js';

const [BUYERS, SALES] = [16, 160];
const [WARM_ROUNDS, ROUNDS] = [2, 5];
/** For the letters, webhooks and timed jobs of a round, which must not fall into the other server's. */
const SETTLE_MS = 8_000;

/** Each buyer saves an order, pays at the simulated WeChat Pay, waits for the policy, and begins again. */
async function roundFor({ server, pid }, postgres) {
  const save = await saver(server, SALES * (WARM_ROUNDS + ROUNDS));
  const used = () => processorMs(pid) + processorMs(postgres);
  let begun = 0;
  return async () => {
    const [last, start, before] = [begun + SALES, performance.now(), used()];
    async function keepBuying() {
      while (begun < last) {
        const { policyId } = await save(begun++);
        await pay(server, policyId, '3');
        await issued(server, policyId, 250);
      }
    }
    await Promise.all(Array.from({ length: BUYERS }, keepBuying));
    const perSecond = (SALES * 1_000) / (performance.now() - start);
    await sleep(SETTLE_MS);
    return { perSecond, processor: (used() - before) / SALES };
  };
}

heading(`Whole sales, to the stored PDF, by ${BUYERS} buyers at once, against ${FIRST_RELEASE}`);
const postgres = await startPostgres({ durable: true });
const sites = [];
try {
  for (const program of [await serverAt(FIRST_RELEASE), undefined]) {
    const url = await createDatabase(postgres.url);
    sites.push(await startSelling(url, { BAODAN_LOG_LEVEL: 'info' }, program));
  }
  const pid = await postgresPid(postgres.url);
  const rounds = await Promise.all(sites.map((site) => roundFor(site, pid)));
  const results = sites.map(() => []);
  for (let turn = -WARM_ROUNDS; turn < ROUNDS; turn++)
    for (const [at, round] of rounds.entries()) results[at].push(await round());
  const [[then, now], [thenMs, nowMs]] = ['perSecond', 'processor'].map((figure) =>
    results.map((all) => median(all.slice(WARM_ROUNDS).map((result) => result[figure]))),
  );
  console.log(`  Processor for a sale: ${nowMs.toFixed(0)} ms against ${thenMs.toFixed(0)}`);
  report(
    `Time for a sale, at ${now.toFixed(1)} a second against ${then.toFixed(1)}`,
    then / now,
    0.5,
  );
} finally {
  for (const site of sites) await site.stop();
  await postgres.stop();
}
