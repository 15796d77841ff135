// To run it small: PEOPLE=500 ROUNDS=1 node bench/swap.js
import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { createDatabase } from '../apps/server/src/testing/databases.js';
import * as portal from '../apps/server/src/testing/portal.js';
import { watchWrites } from '../apps/server/src/testing/written.js';
import { startPostgres } from '../scripts/postgres.js';
import { countingProxy, postgresPid, processorMs } from './load/meters.js';
import { FIRST_RELEASE, serverAt } from './load/released.js';
import { heading, median, report } from './measure.js';
import { startSelling } from './seller.js';

const PEOPLE = Number(process.env.PEOPLE ?? 9_999);
const ROUNDS = Number(process.env.ROUNDS ?? 3);

const OPEN_JOBS = `select from pgboss.job where state < 'completed' and start_after <= now() and name not like '\\_\\_%'`;

async function lastJobDone(rowsOf) {
  while ((await rowsOf(OPEN_JOBS)).length > 0) await sleep(250);
}

/** The cost of each swap, and then of the first download of the whole policy. */
async function costsAt(program) {
  const postgres = await startPostgres();
  const url = await createDatabase(postgres.url);
  const client = new pg.Client(url);
  await client.connect();
  const rowsOf = async (text) => (await client.query(text)).rows;
  const toDatabase = await countingProxy(url);
  const { server, seller, pid, groupOrder, stop } = await startSelling(toDatabase.url, {}, program);
  const pids = [pid, await postgresPid(url)];
  const toServer = await countingProxy(server.url);
  server.url = toServer.url;

  async function costOf(work) {
    const written = await watchWrites(rowsOf);
    const read = () => [
      pids.reduce((sum, one) => sum + processorMs(one), 0),
      toServer.bytes / 1_000,
      toDatabase.bytes / 1_000,
    ];
    const before = read();
    await work();
    await lastJobDone(rowsOf);
    const [ms, http, database] = read().map((value, at) => value - before[at]);
    return { ms, http, database, stored: (await written()).bytes / 1_000 };
  }

  try {
    const order = await groupOrder(portal.staff(PEOPLE));
    const { policyId } = await portal.place(server, order);
    await portal.pay(server, policyId, '3');
    await lastJobDone(rowsOf);
    const { policyNo } = await portal.issued(server, policyId, 250);
    await lastJobDone(rowsOf);
    const members = await portal.membersOf(seller, policyNo);

    const swaps = [];
    for (const [at, { memberId }] of members.slice(0, ROUNDS).entries()) {
      const change = {
        ...{ policyNo, effectiveDate: order.salPolicy.startDate },
        ...{ leaverIds: [memberId], salInsuredList: portal.staff(1, PEOPLE + at) },
      };
      const swap = async () => {
        const made = await portal.submitChange(seller, change);
        await lastJobDone(rowsOf);
        await portal.issued(server, made.policyId, 250);
      };
      swaps.push(await costOf(swap));
    }
    const download = await costOf(async () => {
      const path = '/api/authorization/policyOperation/exportPolicy';
      assert((await fetch(await portal.ok(seller.ask(path, { policyNo })))).ok);
    });
    return { swaps, download };
  } finally {
    await stop();
    await client.end();
    await postgres.stop();
  }
}

heading(`Swapping one person on a policy of ${PEOPLE}, over its cost at ${FIRST_RELEASE}`);
const [then, now] = [await costsAt(await serverAt(FIRST_RELEASE)), await costsAt()];
const mediansOf = (name) => [now, then].map(({ swaps }) => median(swaps.map((one) => one[name])));
const against = (name) =>
  mediansOf(name)
    .map((value) => value.toFixed(0))
    .join(' against ');
for (const [name, what] of Object.entries({
  ms: 'ms of processor, with the printing processes and PostgreSQL',
  stored: 'kB stored',
  database: 'kB to and from PostgreSQL',
})) {
  const [ours, theirs] = mediansOf(name);
  report(`${what}, ${against(name)}`, ours / theirs, 0.2);
}
console.log(`  kB over HTTP: ${against('http')}`);
console.log(
  `  The first download afterwards, in ms of processor: ${now.download.ms} against ${then.download.ms}`,
);
