import { zipSync } from 'fflate';
import assert from 'node:assert';
import { startProduct } from '../e2e/server.js';
import { heading, report } from './measure.js';
import { people } from '../apps/server/src/testing/people.js';
import { workbookOf } from './workbook.js';

const crowd = people(100_000);
const FILES = {
  'a picture, with the worker cold': [Buffer.from('89504e470d0a1a0a', 'hex'), 'list.picture'],
  '11 MB': [Buffer.alloc(11 * 2 ** 20, 'a'), 'file.tooLarge'],
  '10,000 people, xlsx': [workbookOf(crowd.slice(0, 10_000)), 'list.tooMany'],
  '100,000 people, xlsx': [workbookOf(crowd), 'list.tooMany'],
  '60,000 people, xls': [workbookOf(crowd.slice(0, 60_000), 'xls'), 'list.tooMany'],
  '100,000 people, csv': [workbookOf(crowd, 'csv'), 'list.tooMany'],
  '500 MB when unpacked': [
    zipSync({ 'xl/workbook.xml': new Uint8Array(500 * 2 ** 20) }, { level: 1 }),
    'list.tooComplex',
  ],
};

const { url, dispose } = await startProduct();
async function timed(path, options) {
  const start = performance.now();
  const reply = await (await fetch(url + path, options)).json();
  return { reply, seconds: (performance.now() - start) / 1000 };
}

heading('Refusing a file, over HTTP');
let slowestOther = 0;
try {
  for (const [name, [bytes, code]] of Object.entries(FILES)) {
    const body = new FormData();
    body.append('multipartFile', new Blob([bytes]), 'list.xlsx');
    let refusal;
    const refusing = timed('/api/file/parseInsuredExcel', { method: 'POST', body }).then(
      (done) => (refusal = done),
    );
    while (!refusal) {
      slowestOther = Math.max(slowestOther, (await timed('/healthz')).seconds);
      await Promise.race([refusing, new Promise((resolve) => setTimeout(resolve, 20))]);
    }
    assert.equal(refusal.reply.content.problems[0].code, code, name);
    report(`seconds for ${name}`, refusal.seconds, 2);
  }
  report('seconds for the slowest other request meanwhile', slowestOther, 0.25);
} finally {
  await dispose();
}
