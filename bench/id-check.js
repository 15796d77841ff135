import { checkResidentId } from '@baodan/validators';
import IdValidator from 'id-validator';
import assert from 'node:assert';
import validator from 'validator';
import { heading, race, report } from './measure.js';
import { people } from '../apps/server/src/testing/people.js';

// One in ten has a wrong check digit.
const numbers = people(100_000).map(({ idNumber }, at) =>
  at % 10 ? idNumber : idNumber.slice(0, 17) + (idNumber.endsWith('1') ? '2' : '1'),
);
const counting = (isValid) => () => assert.equal(numbers.filter(isValid).length, 90_000);
const idValidator = new IdValidator();

heading('Checking 100,000 resident IDs');
const ms = await race({
  baodan: counting((id) => !checkResidentId(id, '2027-01-10')),
  validator: counting((id) => validator.isIdentityCard(id, 'zh-CN')),
  'id-validator': counting((id) => idValidator.isValid(id)),
});
console.table(ms);
report('time over validator’s', ms.baodan / ms.validator, 1);
report('time over id-validator’s', ms.baodan / ms['id-validator'], 1);
