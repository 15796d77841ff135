import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './run.js';

const NOT_INPUT = /^(?:node_modules|dist|testing)$|\.test\./;

function addTo(hash, path) {
  const full = join(root, path);
  if (statSync(full).isFile()) return hash.update(path).update(readFileSync(full));
  for (const name of readdirSync(full).sort()) {
    if (!NOT_INPUT.test(name)) addTo(hash, join(path, name));
  }
}

/** Does `work` unless its output exists and its inputs are what they were the last time. */
export async function whenStale({ name, inputs, output }, work) {
  const hash = createHash('sha256');
  for (const path of inputs) addTo(hash, path);
  const now = hash.digest('hex');
  const stamp = join(root, 'node_modules', '.cache', 'baodan', name);
  const before = existsSync(stamp) ? readFileSync(stamp, 'utf8') : '';
  if (now === before && existsSync(join(root, output))) return;

  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, now);
}
