// To run it small: SALES=30 node bench/policy-pdf.js
import { createDatabase } from '../apps/server/src/testing/databases.js';
import { issued, pay } from '../apps/server/src/testing/portal.js';
import { startPostgres } from '../scripts/postgres.js';
import { saver } from './faults/buyers.js';
import { processorMs } from './load/meters.js';
import { FIRST_RELEASE, serverAt } from './load/released.js';
import { heading, report } from './measure.js';
import { startSelling } from './seller.js';

const SALES = Number(process.env.SALES ?? 100);
const BUYERS = 4;

/** The printing processes' time for each sale, after as many have warmed them up. */
async function msAt(postgres, program) {
  const { server, pid, stop } = await startSelling(await createDatabase(postgres.url), {}, program);
  try {
    const save = await saver(server, 2 * SALES);
    let begun = 0;
    async function sellUntil(count) {
      const keepBuying = async () => {
        while (begun < count) {
          const { policyId } = await save(begun++);
          await pay(server, policyId, '3');
          await issued(server, policyId, 250);
        }
      };
      await Promise.all(Array.from({ length: BUYERS }, keepBuying));
      return processorMs(pid, { childrenOnly: true });
    }
    const warm = await sellUntil(SALES);
    return ((await sellUntil(2 * SALES)) - warm) / SALES;
  } finally {
    await stop();
  }
}

heading(`The processor time of one traveller’s PDF, against its time at ${FIRST_RELEASE}`);
const postgres = await startPostgres();
try {
  const [then, now] = [await msAt(postgres, await serverAt(FIRST_RELEASE)), await msAt(postgres)];
  report(`ms, which is ${(now / then).toFixed(2)} of ${then.toFixed(0)}`, now, 25);
} finally {
  await postgres.stop();
}
