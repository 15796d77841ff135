import * as XLSX from '@e965/xlsx';
import assert from 'node:assert';
import { parse } from '../apps/server/dist/list-tasks.js';
import { heading, race, report } from './measure.js';
import { people } from '../apps/server/src/testing/people.js';
import { workbookOf } from './workbook.js';

const rules = { options: { today: '2027-01-10' }, fields: [], language: 'zh-cn' };
const [large, small] = [workbookOf(people(9_999)), workbookOf(people(1_000))];

const reading = (bytes, count) => async () => {
  const { rows } = (await parse({ bytes, rules })).value;
  assert.equal(
    rows.filter(({ problems }) => problems.every(({ severity }) => severity !== 'error')).length,
    count,
  );
};

heading('Reading and checking an xlsx list');
const ms = await race({
  '9,999 people': reading(large, 9_999),
  '1,000 people': reading(small, 1_000),
  // With the options that make it quickest, and nothing done with the cells.
  'SheetJS alone, 9,999': () =>
    XLSX.read(large, { dense: true, cellText: false, cellHTML: false, cellFormula: false }),
});
console.table(ms);
report('time over SheetJS alone', ms['9,999 people'] / ms['SheetJS alone, 9,999'], 1.5);
report('time over 1,000 people', ms['9,999 people'] / ms['1,000 people'], 12);
