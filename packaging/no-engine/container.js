import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, rm, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isRoot } from '../../scripts/machine.js';

/** A mount that is read-only is copied with its modes, so that its user can read no more than in a container. */
export async function mount({ type, source, target, read_only: isReadOnly }, root) {
  const path = join(root, target);
  await mkdir(type === 'volume' ? path : dirname(path), { recursive: true });
  if (type === 'volume') return;
  await rm(path, { recursive: true, force: true });
  if (isReadOnly) return cp(source, path, { recursive: true });
  await mkdir(source, { recursive: true });
  await symlink(source, path);
}

/** A process in place of a container. Its paths lie under the image's folder, and it has only its own settings. */
export function startContainer(image, words, settings) {
  const inside = (text) => text.replace(/^\/(?:app|backups|data|etc)\b/, `${image.root}$&`);
  const env = Object.entries({ PATH: process.env.PATH, ...image.env, ...settings });
  const [uid, gid] = (isRoot && image.user) || [];
  const [program, ...rest] = words.map(inside);
  const child = spawn(program, rest, {
    ...{ uid, gid, cwd: join(image.root, image.workdir ?? '/'), detached: true },
    env: Object.fromEntries(env.map(([name, value]) => [name, inside(value)])),
  });
  // As in a container, the other processes end with the first. Often there are none.
  child.on('exit', () => spawnSync('sh', ['-c', `kill -9 -${child.pid}`]));
  const container = {
    output: '',
    ended: once(child, 'close').then(([status]) => ({ status, output: container.output })),
    stop() {
      child.kill();
      return container.ended;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (data) => (container.output += data));
  return container;
}
