import assert from 'node:assert';
import { startProduct } from '../e2e/server.js';
import { heading, report } from './measure.js';
import { specimens } from './ocr/specimens.js';

/** Kept for measuring. Tune on any other series: OCR_SERIES=mine npm run bench -- ocr */
const SERIES = process.env.OCR_SERIES ?? 'held-out';
const COUNT = 40;
const NUMBERS = ['idNumber', 'idNo', 'licenseNo'];

const { url, dispose } = await startProduct();

async function post(path, body, headers) {
  return (await fetch(url + path, { method: 'POST', body, headers })).json();
}

async function ask(path, input) {
  const reply = await post(path, JSON.stringify(input), { 'content-type': 'application/json' });
  if (reply.success) return reply.content;
  assert.equal(reply.content?.problems[0].code, 'image.nothingFound', reply.returnMsg);
}

const person = (imageType) => async (picture) => {
  const list = [{ imageType, imageBase64: picture.toString('base64') }];
  return (await ask('/api/certificate/analysisImages', list))?.[0];
};

const licence = (path) => async (picture) => {
  const body = new FormData();
  body.append('multipartFile', new Blob([picture]), 'licence.jpg');
  const { content: pictureUrl } = await post('/api/file/upload', body);
  return ask(path, { pictureUrl, discard: true });
};

// The longer side in px: of a picture that has been through a chat, and of a photo as OcrUpload sends it.
const SMALL = [1200, 1800];
const FULL = [2400, 2400];

/** Each kind, how it is read, the size of its pictures, and the most of its fields that may be wrong, in percent. */
const TRIALS = [
  ['idCard', person('face'), SMALL, 5],
  ['passport', person('passport'), SMALL, 10],
  ...[SMALL, FULL].flatMap((sizes) => [
    ['businessLicence', licence('/api_xxpl/businessLicense'), sizes, 10],
    ['foodLicence', licence('/api_xxpl/ocrFoodBlicense'), sizes, 10],
  ]),
];

const percent = (part, whole) => (100 * part.length) / whole.length;

try {
  for (const [kind, read, sizes, mostWrong] of TRIALS) {
    const documents = await specimens(kind, SERIES, COUNT, sizes);
    const all = [];
    const start = performance.now();
    for (const { fields, picture } of documents) {
      const seen = await read(picture);
      for (const [field, printed] of Object.entries(fields)) {
        const isMarked = !seen || seen.doubtful.includes(field);
        all.push({ field, isRight: seen?.[field] === printed, isMarked });
      }
    }
    const seconds = (performance.now() - start) / 1000 / COUNT;
    const right = all.filter(({ isRight }) => isRight);
    const wrong = all.filter(({ isRight }) => !isRight);
    const unmarked = wrong.filter(({ isMarked }) => !isMarked);

    heading(`Recognising ${COUNT} of ${kind} at up to ${sizes[1]} px, over HTTP`);
    report('percent of fields wrong', percent(wrong, all), mostWrong);
    report(
      'wrong numbers unmarked',
      unmarked.filter(({ field }) => NUMBERS.includes(field)).length,
      0,
    );
    report(
      'percent of right fields marked',
      percent(
        right.filter(({ isMarked }) => isMarked),
        right,
      ),
      15,
    );
    console.log(
      `         ${wrong.length} of ${all.length} fields wrong, ${unmarked.length} of them unmarked`,
    );
    console.log(`         ${seconds.toFixed(1)} s a picture`);
  }
} finally {
  await dispose();
}
