import { runFaults } from './faults/run-faults.js';
import { PROTECTIONS } from './faults/weaken.js';
import { heading, report } from './measure.js';

heading('5,000 sales and 1,250 by /v1 through faults, on two servers and one PostgreSQL');
const { breaches, ...counts } = await runFaults({
  seed: 1,
  sales: 5_000,
  enoughFor: 20,
  settleSeconds: 600,
});
console.log(' ', counts);
for (const [name, count] of Object.entries(breaches)) report(name, count, 0);

heading('100 such sales, with one protection taken out');
for (const without of Object.keys(PROTECTIONS)) {
  const run = await runFaults({ seed: 1, sales: 100, enoughFor: 1, settleSeconds: 60, without });
  const found = Object.entries(run.breaches).filter(([, count]) => count > 0);
  console.log(`  ${found.length > 0 ? 'fails ' : 'PASSES'} without ${without}`);
  for (const [name, count] of found) console.log(`           ${count} ${name}`);
  if (found.length === 0) process.exitCode = 1;
}
