import { createDatabase } from '../apps/server/src/testing/databases.js';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { serve } from '../e2e/server.js';
import { startPostgres } from '../scripts/postgres.js';
import { FIRST_RELEASE, serverAt } from './load/released.js';
import { heading, report } from './measure.js';
import { readersAt } from './ocr/readers.js';
import { inWords, score } from './ocr/score.js';
import { COUNT, PHOTO, SMALL, specimens } from './ocr/specimens.js';

const FEW = Math.ceil(COUNT / 4);

/** Each kind, how many pictures and of what size, and the most of the earlier time that it may take. */
const TRIALS = [
  ['passport', COUNT, SMALL, 0.5],
  ['passport', FEW, PHOTO, 0.5],
  ['idCard', FEW, PHOTO, 1],
  ['businessLicence', FEW, PHOTO, 1],
];

/** The servers read each picture in turn, so that drift treats both alike. */
async function readInTurns(servers, kind, documents) {
  const runs = servers.map(() => ({ replies: [], seconds: 0 }));
  for (const { picture } of documents) {
    for (const [at, { readers }] of servers.entries()) {
      const start = performance.now();
      runs[at].replies.push(await readers[kind](picture));
      runs[at].seconds += (performance.now() - start) / 1000 / documents.length;
    }
  }
  return runs.map(({ replies, seconds }) => ({ seconds, ...score(documents, replies) }));
}

const programs = [await serverAt(FIRST_RELEASE), undefined];
const [postgres, servers] = [await startPostgres(), []];
try {
  for (const program of programs) {
    const PORT = String(await freePort());
    const DATABASE_URL = await createDatabase(postgres.url);
    const running = await serve({ BAODAN_MODE: 'sandbox', DATABASE_URL, PORT }, program);
    if (running.exitCode !== null) throw new Error(running.output);
    servers.push({ ...running, readers: readersAt(`http://127.0.0.1:${PORT}`) });
  }
  const cold = await readInTurns(servers, 'passport', await specimens('passport', 1, SMALL));
  heading('The first passport, which starts the worker');
  console.log(
    `         ${cold.map(({ seconds }) => `${seconds.toFixed(2)} s`).join(', and now ')}`,
  );

  for (const [kind, count, sizes, share] of TRIALS) {
    const [then, now] = await readInTurns(servers, kind, await specimens(kind, count, sizes));
    heading(`Reading ${count} of ${kind} at up to ${sizes[1]} px, against ${FIRST_RELEASE}`);
    report('time, over the time then', now.seconds / then.seconds, share);
    report('fields wrong', now.wrong, then.wrong);
    report('wrong fields unmarked', now.wrongUnmarked, then.wrongUnmarked);
    report('wrong numbers unmarked', now.wrongNumbersUnmarked, 0);
    report('percent of right fields marked', (100 * now.rightMarked) / now.right, 15);
    for (const [when, run] of Object.entries({ then, now }))
      console.log(`         ${when}: ${run.seconds.toFixed(2)} s a picture; ${inWords(run)}`);
  }
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  await postgres.stop();
}
