import { readFileSync } from 'node:fs';
import { runFaults } from '../bench/faults/run-faults.js';
import { PROTECTIONS } from '../bench/faults/weaken.js';
import { expect, test } from './fixtures.js';

test('through kills, database restarts, lost notifications and a silent insurer, each payment ends in a policy or a refund', async () => {
  test.setTimeout(400_000);
  const run = await runFaults({ seed: 1, sales: 40, enoughFor: 10, settleSeconds: 200 });
  expect(Object.entries(run.breaches).filter(([, count]) => count > 0)).toEqual([]);
  expect(Number(run.payments)).toBe(Number(run.policies) + Number(run.refunds));
  expect(Number(run.fromBalance)).toBeGreaterThanOrEqual(10);
  for (const happened of ['kills', 'restarts', 'silences', 'refunds', 'changes', 'cancellations'])
    expect(Number(run[happened])).toBeGreaterThan(0);
});

test('each protection that the benchmark takes out is found once in the built server', () => {
  const built = readFileSync(new URL('../apps/server/dist/baodan.js', import.meta.url), 'utf8');
  for (const [name, [pattern]] of Object.entries(PROTECTIONS))
    expect(built.match(new RegExp(pattern, 'g')), name).toHaveLength(1);
});
