import { createRequire } from 'node:module';
import { allOrNone } from '../startup/all-or-none';
import { readProvider } from '../startup/provider-settings';
import type { Environment } from '../startup/settings';
import type { Messengers } from './messengers';

type Sdk = typeof import('@alicloud/dysmsapi20170525');

export function aliyunSms(env: Environment): Messengers['sms'] {
  const account = allOrNone(env, [
    'BAODAN_SMS_ACCESS_ID',
    'BAODAN_SMS_ACCESS_SECRET',
    'BAODAN_SMS_SIGN_NAME',
    'BAODAN_SMS_CODE_TEMPLATE',
    'BAODAN_SMS_POLICY_TEMPLATE',
  ]);
  if (!account) return undefined;
  const { host, protocol } = new URL(
    readProvider(env, 'BAODAN_SMS')?.url ?? 'https://dysmsapi.aliyuncs.com',
  );
  // Loaded only where it is used, since it is slow to load.
  const { default: Client, SendSmsRequest } = createRequire(import.meta.url)(
    '@alicloud/dysmsapi20170525',
  ) as Sdk;
  const client = new Client({
    accessKeyId: account.BAODAN_SMS_ACCESS_ID,
    accessKeySecret: account.BAODAN_SMS_ACCESS_SECRET,
    endpoint: host,
    protocol: protocol.replace(':', ''),
    readTimeout: 10_000,
  } as ConstructorParameters<typeof Client>[0]);
  const templates = {
    code: account.BAODAN_SMS_CODE_TEMPLATE,
    policy: account.BAODAN_SMS_POLICY_TEMPLATE,
  };

  return async ({ phone, template, values }) => {
    // A template has its link's address fixed, and takes only the end of it.
    const params = 'link' in values ? { ...values, link: values.link.split('/').at(-1) } : values;
    const request = new SendSmsRequest({
      phoneNumbers: phone.replace(/^00/, ''),
      signName: account.BAODAN_SMS_SIGN_NAME,
      templateCode: templates[template],
      templateParam: JSON.stringify(params),
    });
    // Only the code is kept, since the SDK's messages quote the request.
    const code = await client.sendSms(request).then(
      ({ body }) => body?.code,
      (error: { code?: string; name: string }) => error.code ?? error.name,
    );
    if (code !== 'OK') throw new Error(`Aliyun did not take the SMS: ${code}.`);
  };
}
