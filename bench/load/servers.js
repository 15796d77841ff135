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

/** Runs `work` with built sandbox servers on one PostgreSQL that waits for its disk. They log and keep metrics, as in production. */
export async function withServers(count, work) {
  console.log(`  Load average before: ${loadavg()[0].toFixed(1)} on ${cpus().length} cores`);
  const postgres = await startPostgres({ durable: true });
  const started = [];
  try {
    const env = {
      ...{ BAODAN_MODE: 'sandbox', DATABASE_URL: await createDatabase(postgres.url) },
      ...{ BAODAN_LOG_LEVEL: 'info', BAODAN_METRICS_TOKEN: 'a-token-for-the-bench' },
    };
    while (started.length < count) {
      const port = await freePort();
      const running = await serve({ ...env, PORT: String(port) });
      if (running.exitCode !== null) throw new Error(running.output);
      started.push({ ...running, ...asking({ url: `http://127.0.0.1:${port}` }) });
    }
    return await work(...started);
  } finally {
    await Promise.all(started.map((server) => server.stop()));
    await postgres.stop();
  }
}
