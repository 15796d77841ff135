import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { liveMessengers } from './messengers';

const ALIYUN = {
  BAODAN_SMS_ACCESS_ID: 'test-id',
  BAODAN_SMS_ACCESS_SECRET: 'test-secret',
  BAODAN_SMS_SIGN_NAME: '示例经纪',
  BAODAN_SMS_CODE_TEMPLATE: 'SMS_1',
  BAODAN_SMS_POLICY_TEMPLATE: 'SMS_2',
};

test('an SMS goes to Aliyun by its template, and a refusal is an error that names nobody', async () => {
  const asked = [];
  const aliyun = createServer(({ url, headers }, response) => {
    asked.push({ ...Object.fromEntries(new URLSearchParams(url.slice(1))), ...headers });
    const Code = asked.length === 1 ? 'OK' : 'isv.BUSINESS_LIMIT_CONTROL';
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ Code }));
  }).listen(0, '127.0.0.1');
  await once(aliyun, 'listening');
  onTestFinished(() => aliyun.close().closeAllConnections());
  const { sms } = liveMessengers({
    ...ALIYUN,
    BAODAN_SMS_URL: `http://127.0.0.1:${aliyun.address().port}`,
  });
  const values = { policyNo: 'P1', link: 'https://broker.example/p/abc' };

  await sms({ phone: '0085251234567', template: 'policy', values });
  expect(asked[0]).toMatchObject({
    'x-acs-action': 'SendSms',
    authorization: expect.stringMatching(/^ACS3-HMAC-SHA256 Credential=test-id,/),
    PhoneNumbers: '85251234567',
    SignName: '示例经纪',
    TemplateCode: 'SMS_2',
    TemplateParam: '{"policyNo":"P1","link":"abc"}',
  });
  await expect(sms({ phone: '13800000000', template: 'policy', values })).rejects.toThrow(
    /^Aliyun did not take the SMS: isv.BUSINESS_LIMIT_CONTROL.$/,
  );
});

test('mail goes by SMTP to one address, and its subject cannot add a header', async () => {
  const taken = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      taken.push({ to: envelope.rcptTo.map(({ address }) => address), raw: await text(stream) });
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => smtp.close());
  const { mail } = liveMessengers({
    BAODAN_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    BAODAN_MAIL_FROM: 'policies@broker.example',
  });

  await mail({
    to: 'lin@example.com',
    subject: 'Policy\r\nBcc: other@example.com',
    text: 'Here it is.',
  });
  expect(taken).toEqual([{ to: ['lin@example.com'], raw: expect.stringContaining('Here it is.') }]);
  expect(taken[0].raw).not.toMatch(/^Bcc:/m);
});

test('half of a messenger’s settings stops the start', () => {
  expect(() => liveMessengers({ ...ALIYUN, BAODAN_SMS_SIGN_NAME: '' })).toThrow(
    'BAODAN_SMS_SIGN_NAME',
  );
});
