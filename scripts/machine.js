import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

export const isRoot = process.getuid?.() === 0;

/** The first of these programs that is on PATH, or in one of the further folders. */
export function findProgram(names, further = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...further];
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((file) => existsSync(file));
}

export const canUseApt = () => isRoot && Boolean(findProgram(['apt-get']));

export function aptInstall(packages) {
  console.log(`Installing ${packages} with apt.`);
  return run(`apt-get update && apt-get install -y --no-install-recommends ${packages}`, {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
    quiet: true,
  });
}
