import { expect, test } from 'vitest';
import { gapsIn } from './gaps';

const PARTIES = {
  BAODAN_WECHAT_APP_ID: 'wx1',
  BAODAN_ALIPAY_APP_ID: '1',
  BAODAN_SMS_ACCESS_ID: 'id',
  BAODAN_SMS_POLICY_TEMPLATE: 'SMS_2',
  BAODAN_SMTP_URL: 'smtp://127.0.0.1',
};

const gapsWith = ({ env, ...settings }) =>
  gapsIn({ ...settings, env: { ...PARTIES, ...env } }, new Date('2027-01-10'));

test('the start warns of what WeChat Pay and the carriers would refuse', () => {
  expect(gapsWith({})).toEqual([
    expect.stringMatching(/127\.0\.0\.1.*Referer/),
    expect.stringContaining('BAODAN_SMS_NOTICE_TEMPLATE'),
  ]);
  expect(gapsWith({ trustProxy: 1, env: { BAODAN_SMS_NOTICE_TEMPLATE: 'SMS_3' } })).toEqual([]);
});

test('it warns a month before the PDFs’ certificate runs out', () => {
  const until = (day) => gapsWith({ signatory: { validUntil: new Date(day) } }).join();
  expect(until('2027-02-08')).toContain('BAODAN_PDF_CERT is valid only until 2027-02-08');
  expect(until('2027-02-10')).not.toContain('BAODAN_PDF_CERT');
});
