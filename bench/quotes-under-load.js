import { addDays, chinaDate, termEnd } from '@baodan/validators';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { people } from '../apps/server/src/testing/people.js';
import { logIn, ok, orderOf, policyOf, staff } from '../apps/server/src/testing/portal.js';
import { PICTURES } from '../e2e/seller.js';
import { FAMILY_QUOTE, QUOTE, withServer } from './load/servers.js';
import { heading, report } from './measure.js';
import { workbookOf } from './workbook.js';

const [PER_SECOND, SECONDS] = [50, 40];
const [LISTED, INSURED] = [9_999, 1_000];

/** Quotes go out on a timetable and are timed from it, so that a stall counts against all that it delays. */
async function quoteTimes(server, seconds) {
  const start = performance.now();
  const asked = [];
  for (let at = 0; at < seconds * PER_SECOND; at++) {
    const due = start + (at * 1_000) / PER_SECOND;
    await sleep(Math.max(0, due - performance.now()));
    asked.push(ok(server.ask(QUOTE, FAMILY_QUOTE)).then(() => performance.now() - due));
  }
  const times = (await Promise.all(asked)).sort((a, b) => a - b);
  return [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
}

async function chores(server) {
  const workbook = new Blob([workbookOf(people(LISTED))]);
  const imageBase64 = await readFile(join(PICTURES, 'id-card.jpg'), 'base64');
  const startDate = addDays(chinaDate(new Date()), 10);
  const policy = { startDate, endDate: termEnd(startDate, 12) };
  const order = await orderOf(server, await logIn(server), 'GROUP-ACCIDENT', { policy });
  let insured = 0;
  return {
    async [`imports of ${LISTED} people`]() {
      const body = new FormData();
      body.append('multipartFile', workbook, 'list.xlsx');
      const reply = await fetch(`${server.url}/api/file/parseInsuredExcel`, {
        method: 'POST',
        body,
      });
      if (!(await reply.text()).includes('"success":true')) throw new Error('An import failed.');
    },
    'ID cards read': () =>
      ok(server.ask('/api/certificate/analysisImages', [{ imageBase64, imageType: 'face' }])),
    [`policies for ${INSURED} people sold and printed`]: () =>
      policyOf(
        server,
        {
          ...order,
          salPolicy: {
            ...order.salPolicy,
            totalPremium: (order.salPolicy.totalPremium / 3) * INSURED,
          },
          salInsuredList: staff(INSURED, INSURED * insured++),
        },
        '3',
      ),
  };
}

heading(
  `${PER_SECOND} quotes a second, while imports, recognition and PDFs each run without a pause`,
);
await withServer(async (server) => {
  const describe = (times) => times.map((ms) => ms.toFixed(0)).join(', ');
  const work = Object.entries(await chores(server));
  console.log(`  alone, p50, p99 and worst in ms: ${describe(await quoteTimes(server, 5))}`);

  let isOver = false;
  const working = work.map(async ([name, run]) => {
    let done = 0;
    for (; !isOver; done++) await run();
    return `${done} ${name}`;
  });
  const quoting = quoteTimes(server, SECONDS).finally(() => (isOver = true));
  const [times, ...done] = await Promise.all([quoting, ...working]);
  console.log(`  beside ${done.join(', ')}: ${describe(times)}`);
  report('p99 in ms', times[1], 250);
});
