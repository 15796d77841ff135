import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { root } from '../scripts/run.js';

/** Leads nowhere into the checkout, whose packages would make up for any that a tarball lacks. */
const STRANGER = {
  ...process.env,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  NODE_PATH: undefined,
  BAODAN_SCOPE: undefined,
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Gives what a program prints, or rejects with it. */
export async function outputOf(command, args, { cwd = root, env } = {}) {
  const options = { cwd, env: { ...STRANGER, ...env }, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

/** Lends an empty npm project outside the checkout. */
export async function withProject(use) {
  const folder = await mkdtemp(join(tmpdir(), 'baodan-packaging-'));
  await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const run = (command, ...args) => outputOf(command, args, { cwd: folder });
  try {
    await use({ folder, run });
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Lends the addresses of `npx baodan serve`, run in a project. */
export async function withServer({ folder }, use) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // With --no, npx fails rather than fetch a package of that name.
  const npx = spawn('npx', ['--no', 'baodan', 'serve'], {
    cwd: folder,
    env: { PATH: STRANGER.PATH, PORT: String(port) },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(npx, 'close');
  const [firstWords] = await Promise.race([once(npx.stdout, 'data'), closed]);
  try {
    expect(String(firstWords)).toContain('Baodan is running');
    await use({ url, partnerUrl: `http://127.0.0.1:${port + 1}` });
  } finally {
    // The whole group, since the server is a child of a shell that npx started.
    if (npx.exitCode === null) process.kill(-npx.pid);
    await closed;
  }
}
