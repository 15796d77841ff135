import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { query } from '../../apps/server/src/testing/databases.js';

/** Linux counts in hundredths of a second. */
const TICK_MS = 10;

function statOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    // Its own time, and that of its children who have ended.
    const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    return [{ pid: Number(pid), parent: Number(fields[1]), ticks }];
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(error.code)) return [];
    throw error;
  }
}

/** The processor time that a process and all of its children have used so far, or the running children's alone. */
export function processorMs(root, { childrenOnly = false } = {}) {
  const all = readdirSync('/proc').filter(Number).flatMap(statOf);
  const ticksUnder = (pid) =>
    all.reduce((sum, one) => sum + (one.parent === pid ? one.ticks + ticksUnder(one.pid) : 0), 0);
  return (
    TICK_MS * (ticksUnder(root) + (childrenOnly ? 0 : all.find(({ pid }) => pid === root).ticks))
  );
}

export async function postgresPid(url) {
  const [{ text }] = await query(url, `select pg_read_file('postmaster.pid') as text`);
  return Number.parseInt(text);
}

/** Stands before a server on loopback, and counts the bytes that pass either way. */
export async function countingProxy(target) {
  const proxy = { bytes: 0 };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: new URL(target).port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', ({ length }) => (proxy.bytes += length)).on('error', () => to.destroy());
      from.pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = Object.assign(new URL(target), { port: server.address().port });
  return Object.assign(proxy, { url: url.href.replace(/\/$/, '') });
}
