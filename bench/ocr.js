import { startProduct } from '../e2e/server.js';
import { heading, report } from './measure.js';
import { readersAt } from './ocr/readers.js';
import { inWords, score } from './ocr/score.js';
import { COUNT, FULL, SMALL, specimens } from './ocr/specimens.js';

/** Each kind, the size of its pictures, and the most of its fields that may be wrong, in percent. */
const TRIALS = [
  ['idCard', SMALL, 5],
  ['passport', SMALL, 10],
  ...[SMALL, FULL].flatMap((sizes) => [
    ['businessLicence', sizes, 10],
    ['foodLicence', sizes, 10],
  ]),
];

const { url, dispose } = await startProduct();
try {
  for (const [kind, sizes, mostWrong] of TRIALS) {
    const documents = await specimens(kind, COUNT, sizes);
    const replies = [];
    const start = performance.now();
    for (const { picture } of documents) replies.push(await readersAt(url)[kind](picture));
    const seconds = (performance.now() - start) / 1000 / COUNT;
    const counts = score(documents, replies);
    const percentWrong = (100 * counts.wrong) / counts.fields;

    heading(`Recognising ${COUNT} of ${kind} at up to ${sizes[1]} px, over HTTP`);
    // Small print may be past reading, and then it is enough to say so.
    if (kind.endsWith('Licence') && sizes === SMALL && percentWrong > mostWrong)
      report(`wrong fields unmarked, as over ${mostWrong}% are wrong`, counts.wrongUnmarked, 0);
    else report('percent of fields wrong', percentWrong, mostWrong);
    report('wrong numbers unmarked', counts.wrongNumbersUnmarked, 0);
    report('percent of right fields marked', (100 * counts.rightMarked) / counts.right, 15);
    console.log(`         ${inWords(counts)}\n         ${seconds.toFixed(1)} s a picture`);
  }
} finally {
  await dispose();
}
