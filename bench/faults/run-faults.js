import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase, query } from '../../apps/server/src/testing/databases.js';
import { copyProducts } from '../../apps/server/src/testing/sample-products.js';
import { baodan } from '../../e2e/server.js';
import { startPostgres } from '../../scripts/postgres.js';
import { chanceFrom } from '../chance.js';
import { audit, totals } from './audit.js';
import { buy, PREMIUM, saver } from './buyers.js';
import { startCluster } from './cluster.js';
import { startInsurer } from './insurer.js';
import { sellAsPartner } from './partners.js';

const RACERS = 50;
const BUYERS_AT_ONCE = 4;
/** Most of their time is spent waiting for a job whose server was killed. */
const PARTNERS_AT_ONCE = 16;
/** For each of these many sales, there is one more through /v1. */
const PARTNERS_SHARE = 4;

const connectedProducts = async () =>
  copyProducts(await mkdtemp(join(tmpdir(), 'baodan-faults-')), (text) =>
    text.replace('  policyPrefix:', '  connection: FAULTS\n  policyPrefix:'),
  );

/** Or one payment is so often over before the next begins that a missing lock may not show. */
const SLOW_SPENDING = `
  create function dawdle() returns trigger language plpgsql
    as 'begin perform pg_sleep(0.5); return new; end';
  create trigger dawdle after insert on ledger
    for each row when (new.from_account = 'balance:race') execute function dawdle()`;

async function openBalance(env, { enoughFor }) {
  const password = (await baodan(env, 'balances', 'add', 'race')).stdout.trim().split(': ')[1];
  await baodan(
    env,
    'balances',
    'top-up',
    'race',
    String(enoughFor * PREMIUM),
    '--reference',
    'RACE',
  );
  await query(env.DATABASE_URL, SLOW_SPENDING);
  return password;
}

/** Fifty orders at once, on a balance that is enough for only some. */
async function race(cluster, save, password, { sales }) {
  const orders = await Promise.all(Array.from({ length: RACERS }, (_, at) => save(sales + at)));
  await Promise.all(
    orders.map(({ policyId }) =>
      cluster.ask('/api/policy/balancePayPolicy', { policyId, account: 'race', password }),
    ),
  );
}

/** A wrong answer is a broken promise. No answer at all ends the run. */
function asBreach(error) {
  if (error.code !== 'ERR_ASSERTION') throw error;
  console.error(`  A wrong answer from /v1: ${error.message}`);
  return { wrong: error.message };
}

async function sellThroughFaults(cluster, postgres, env, plan) {
  const { seed, sales } = plan;
  const save = await saver(cluster, sales + RACERS);
  const waiting = Array(sales).keys();
  const keepBuying = async () => {
    for (const at of waiting) await buy(cluster, save, seed, at);
  };
  const [toSell, told] = [Array(sales / PARTNERS_SHARE).keys(), []];
  const keepSelling = async () => {
    for (const at of toSell) told.push(await sellAsPartner(cluster, seed, at).catch(asBreach));
  };
  let isOver = false;
  const password = await openBalance(env, plan);
  const selling = Promise.all([
    race(cluster, save, password, plan),
    ...Array.from({ length: BUYERS_AT_ONCE }, keepBuying),
    ...Array.from({ length: PARTNERS_AT_ONCE }, keepSelling),
  ]);
  const over = selling.finally(() => (isOver = true)).catch(() => undefined);

  const chance = chanceFrom(`${seed} kills`);
  let [kills, restarts] = [0, 0];
  for (; !isOver; kills++) {
    await Promise.race([sleep(chance.whole(1_000, 6_000)), over]);
    if (kills % 2 === 0) await postgres.restart(restarts++ % 2 ? 'fast' : 'immediate');
    await cluster.killAndRestart(chance.whole(0, 1));
  }
  await selling;
  return { kills, restarts, told };
}

/** Sells while things go wrong, gives the servers `settleSeconds` to put it right, and says what is still wrong. */
export async function runFaults({ without, settleSeconds, ...plan }) {
  const [postgres, insurer, products] = await Promise.all([
    startPostgres(),
    startInsurer(plan.seed),
    connectedProducts(),
  ]);
  const url = await createDatabase(postgres.url);
  const env = {
    BAODAN_MODE: 'sandbox',
    DATABASE_URL: url,
    BAODAN_PRODUCTS_DIR: products,
    BAODAN_JOB_SECONDS: '8',
    BAODAN_INSURER_FAULTS_URL: insurer.url,
    BAODAN_INSURER_FAULTS_KEY: 'the-insurers-key',
  };
  const weakened = without && {
    WITHOUT: without,
    NODE_OPTIONS: `--import ${import.meta.resolve('./weaken.js')}`,
  };
  let cluster;
  try {
    cluster = await startCluster({ ...env, ...weakened });
    const { told, ...faults } = await sellThroughFaults(cluster, postgres, env, plan);
    let breaches;
    for (const end = Date.now() + settleSeconds * 1000; Date.now() < end; await sleep(2_000)) {
      breaches = await audit(url, insurer, told);
      if (!Object.values(breaches).some(Boolean)) break;
    }
    return { breaches, ...faults, silences: insurer.silences, ...(await totals(url)) };
  } finally {
    await cluster?.stop();
    insurer.stop();
    await Promise.all([postgres.stop(), rm(products, { recursive: true })]);
  }
}
