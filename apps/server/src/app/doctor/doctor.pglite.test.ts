import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../testing/free-port.js';
import { freshDataFolder, scratchFolder } from '../../testing/test-server';
import { lockFolder } from '../startup/folder-lock';
import { doctor } from './doctor';

const errorsOf = async (env) =>
  (await doctor({ PORT: String(await freePort()), ...env }, { examples: true }, new Date())).errors;

const stateOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [
    name,
    statSync(join(folder, name)).mtimeMs,
  ]);

test('a sandbox that has not started yet is in order, and no folder is made for it', async () => {
  const folder = await scratchFolder();
  expect(await errorsOf({ BAODAN_DATA_DIR: join(folder, 'new/data') })).toEqual([]);
  expect(stateOf(folder)).toEqual([]);
});

test('a data folder that cannot be made is an error', async () =>
  expect(await errorsOf({ BAODAN_DATA_DIR: join(import.meta.filename, 'data') })).toEqual([
    expect.stringContaining('(ENOTDIR). Set BAODAN_DATA_DIR'),
  ]));

test('a data folder’s secret and lock are checked, and none of its files is touched', async () => {
  const folder = await freshDataFolder();
  const before = stateOf(folder);
  expect(await errorsOf({ BAODAN_DATA_DIR: folder, BAODAN_SECRET: 'another' })).toEqual([
    expect.stringContaining('It made a secret of its own'),
  ]);
  const unlock = await lockFolder(folder, (caller) => caller.destroy());
  expect(await errorsOf({ BAODAN_DATA_DIR: folder }).finally(unlock)).toEqual([
    expect.stringContaining('Another server is using'),
  ]);
  expect(stateOf(folder)).toEqual(before);
});
