import { expect, test } from 'vitest';
import { mistakesIn } from './prefill-mistakes';

test('each mistake is named by its place, and no value is quoted', () => {
  const cover = { destinations: ['fr', 'UK'], startDate: new Date(0), endDate: '2027-03-09' };
  const insured = [
    { name: '林晓棠', idType: 'passport', idNumber: 310104199003074800, gender: 'F' },
  ];
  expect(mistakesIn({ cover, holder: { phone: '13800000000' }, insured })).toEqual([
    'prefill.cover.destinations[1] must be an ISO code like "FR" or "GB".',
    'prefill.cover.startDate must be a date like "2027-02-03".',
    'prefill.holder.phone is ignored: prefill.holder takes name, idType, idNumber, birthDate, gender, mobile, email, holderType, contactName, englishName, idExpiry, address.',
    'prefill.insured[0].idType must be a code like "1" or "2".',
    'prefill.insured[0].idNumber must be text.',
  ]);
  expect(mistakesIn({ insured: insured[0] })).toEqual(['prefill.insured must be an array.']);
});
