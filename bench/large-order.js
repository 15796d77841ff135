import { createDatabase } from '../apps/server/src/testing/databases.js';
import { ok, staff } from '../apps/server/src/testing/portal.js';
import { startPostgres } from '../scripts/postgres.js';
import { heading, race, report } from './measure.js';
import { startSelling } from './seller.js';

async function measure(database, url) {
  heading(`A group priced and then saved, over HTTP, on ${database}`);
  const { server, groupOrder, stop } = await startSelling(url);
  try {
    const selling = async (count) => {
      const order = await groupOrder(staff(count));
      const { salPolicy, salInsuredList } = order;
      return async () => {
        const asked = server.ask('/api/premium/calPremium', { ...salPolicy, salInsuredList });
        if ((await ok(asked)).totalPremium !== 96 * count) throw new Error('The price is wrong.');
        await ok(server.ask('/api/policy/saveOrder', order));
      };
    };
    const { few, many } = await race({ few: await selling(1_000), many: await selling(9_999) }, 5);
    console.log(`  1,000 people: ${few.toFixed(0)} ms`);
    report('9,999 people, in seconds', many / 1_000, 3);
    report('9,999 against 1,000', many / few, 12);
  } finally {
    await stop();
  }
}

await measure('PGlite');
const postgres = await startPostgres();
try {
  await measure('PostgreSQL', await createDatabase(postgres.url));
} finally {
  await postgres.stop();
}
