import type { Environment } from '../startup/settings';
import { aliyunSms } from './aliyun-sms';
import { smtpMail } from './smtp-mail';

/** An SMS goes by a template that its provider has approved. */
export type Sms = { phone: string } & (
  | { template: 'code'; values: { code: string } }
  | { template: 'policy'; values: { policyNo: string; link: string } }
);

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

/** Those that the broker has set up. Each throws if its message was not taken. */
export interface Messengers {
  sms?: ((sms: Sms) => Promise<void>) | undefined;
  mail?: ((mail: Mail) => Promise<void>) | undefined;
}

export const liveMessengers = (env: Environment): Messengers => ({
  sms: aliyunSms(env),
  mail: smtpMail(env),
});
