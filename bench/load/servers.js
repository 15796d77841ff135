import { addDays, chinaDate } from '@baodan/validators';
import { cpus, loadavg } from 'node:os';
import { createDatabase } from '../../apps/server/src/testing/databases.js';
import { freePort } from '../../apps/server/src/testing/free-port.js';
import { asking } from '../../e2e/seller.js';
import { serve } from '../../e2e/server.js';
import { startPostgres } from '../../scripts/postgres.js';

export const QUOTE = '/api/premium/calPremiumTrial';

const startDate = addDays(chinaDate(new Date()), 30);

/** Two adults and a child, for twelve days. */
export const FAMILY_QUOTE = {
  ...{
    productCode: 'TRAVEL-VISA',
    planCode: 'emerald',
    startDate,
    endDate: addDays(startDate, 11),
  },
  salInsuredList: ['1990-03-07', '1992-12-25', addDays(startDate, -2_500)].map((birthDate) => ({
    birthDate,
  })),
};

/** Runs `work` with a built sandbox server on a PostgreSQL that waits for its disk. It logs and keeps metrics, as in production. */
export async function withServer(work) {
  console.log(`  Load average before: ${loadavg()[0].toFixed(1)} on ${cpus().length} cores`);
  const postgres = await startPostgres({ durable: true });
  let running;
  try {
    const env = {
      ...{ BAODAN_MODE: 'sandbox', DATABASE_URL: await createDatabase(postgres.url) },
      ...{ BAODAN_LOG_LEVEL: 'info', BAODAN_METRICS_TOKEN: 'a-token-for-the-bench' },
    };
    const port = await freePort();
    running = await serve({ ...env, PORT: String(port) });
    if (running.exitCode !== null) throw new Error(running.output);
    return await work({ ...running, ...asking({ url: `http://127.0.0.1:${port}` }) });
  } finally {
    await running?.stop();
    await postgres.stop();
  }
}
