import { expect, onTestFinished, test } from 'vitest';
import { openPool } from './pool';

test('an idle process that is killed is replaced, and takes nothing with it', async () => {
  const pool = openPool('pool', import.meta.url, 1);
  onTestFinished(() => pool.destroy());
  const pid = () =>
    pool.run(null, { filename: 'data:text/javascript,export default () => process.pid' });
  const first = await pid();
  process.kill(first, 'SIGKILL');
  await expect.poll(() => pool.threads).toEqual([]);
  expect(await pid()).not.toBe(first);
});
