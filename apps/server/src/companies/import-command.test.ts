import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { lockFolder } from '../startup/folder-lock';
import { freshDataFolder } from '../testing/test-server';
import { importCommand } from './import-command';

let folder;
beforeAll(async () => {
  folder = await freshDataFolder();
  vi.stubEnv('BAODAN_DATA_DIR', folder);
  return () => vi.unstubAllEnvs();
});
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function fileOf(text) {
  const file = join(folder, 'companies.csv');
  await writeFile(file, text);
  return file;
}

test('it prints each bad line and the counts, and fails if a line was left out', async () => {
  const [log, error] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockReturnValue());
  const file = await fileOf('Name,Credit code\nMade Up,91310000EXAMPLE502\nMade Up Too,9131');
  await importCommand(file);
  expect(error.mock.calls).toEqual([
    [`${file}:3: error: Enter a correct 18-character credit code`],
  ]);
  expect(log.mock.calls).toEqual([['1 added, 0 updated, 0 unchanged, 1 left out.']]);
  expect(process.exitCode).toBe(1);
});

test('it says why it cannot start', async () => {
  await expect(importCommand(join(folder, 'none.csv'))).rejects.toThrow('none.csv (ENOENT)');
  const file = await fileOf('no header');
  await expect(importCommand(file)).rejects.toThrow(`Cannot import ${file}. Its first line`);
  const unlock = await lockFolder(folder);
  await expect(importCommand(file)).rejects.toThrow('is using the data folder');
  await unlock();
});
