import { readFileSync, writeFileSync } from 'node:fs';
import { createDatabase, query } from '../apps/server/src/testing/databases.js';
import { logIn } from '../apps/server/src/testing/portal.js';
import { startPostgres } from '../scripts/postgres.js';
import { fillBook } from './book.js';
import { heading, race, report } from './measure.js';
import { startSelling } from './seller.js';

// A smaller one fits in memory that the server holds already, and shows no rise to compare with.
const [FEW, MANY] = [
  { month: '2020-01', lines: 10_000 },
  { month: '2020-02', lines: 50_000 },
];

const WAYS = {
  '/v1': ({ server }, { month }) =>
    fetch(`${server.url}/v1/statements/${month}`, {
      headers: { authorization: 'Bearer bdk_sandbox' },
    }),
  xlsx: ({ server, channel }, { month }) =>
    fetch(`${server.url}/api/office/exportStatement`, {
      method: 'POST',
      headers: { ...channel.headers, 'content-type': 'application/json' },
      body: JSON.stringify({ month, party: 'channel:39726' }),
    }),
};

async function read(way, site, statement) {
  const { byteLength } = await (await way(site, statement)).arrayBuffer();
  if (byteLength < statement.lines * 20) throw new Error('The statement lacks lines.');
}

async function open(url) {
  const site = await startSelling(url);
  return { ...site, channel: await logIn(site.server, 'vasco') };
}

/** How far a fresh server's memory rises above where it stood, in MB, as Linux counts it. */
async function riseOf(url, way, statement) {
  const site = await open(url);
  const mb = (name) =>
    new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(`/proc/${site.pid}/status`, 'utf8'))[1] /
    1024;
  try {
    await read(way, site, { month: '2019-01', lines: 0 });
    writeFileSync(`/proc/${site.pid}/clear_refs`, '5');
    const before = mb('VmRSS');
    await read(way, site, statement);
    return mb('VmHWM') - before;
  } finally {
    await site.stop();
  }
}

heading('A statement of 50,000 lines against one of 10,000, over HTTP, on PostgreSQL');
const postgres = await startPostgres();
const url = await createDatabase(postgres.url);
const site = await open(url);
try {
  await fillBook(url, site, 220_000);
  for (const { month, lines } of [FEW, MANY])
    await query(
      url,
      `set session_replication_role = replica;
      update statement_lines set month = '${month}', earner = 'channel:39726'
      where id in (select id from statement_lines where month > '2021' limit ${lines})`,
    );
  await query(url, 'vacuum analyze');
  const perLine = (many, few) => many / MANY.lines / (few / FEW.lines);
  for (const [name, way] of Object.entries(WAYS)) {
    const ms = await race(
      { few: () => read(way, site, FEW), many: () => read(way, site, MANY) },
      5,
    );
    report(
      `${name}, time for a line, ${ms.many.toFixed(0)} ms against ${ms.few.toFixed(0)}`,
      perLine(ms.many, ms.few),
      1,
    );
    const [few, many] = [await riseOf(url, way, FEW), await riseOf(url, way, MANY)];
    report(
      `${name}, memory for a line, ${many.toFixed(0)} MB against ${few.toFixed(0)}`,
      perLine(many, few),
      1,
    );
  }
} finally {
  await site.stop();
  await postgres.stop();
}
