import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const toolEnvironment = {
  ...process.env,
  PATH: `${join(root, 'node_modules', '.bin')}${delimiter}${process.env.PATH}`,
  STORYBOOK_DISABLE_TELEMETRY: '1',
};

/** Runs one of our own fixed command lines with the workspace's tools on PATH. Exits if it fails. */
export async function run(command, { cwd = '.', env = {}, quiet = false } = {}) {
  const child = spawn(command, {
    shell: true,
    cwd: join(root, cwd),
    env: { ...toolEnvironment, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (data) => output.push(data));
  const [status] = await once(child, 'close');
  if (status === 0) return;
  process.stderr.write(Buffer.concat(output));
  console.error(`\nFailed: ${command}`);
  process.exit(status ?? 1);
}
