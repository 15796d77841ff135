import type { Environment } from '../settings/environment';
import { readAll } from '../settings/startup-error';
import { aliyunSms } from './aliyun-sms';
import type { Messengers } from './messengers';
import { smtpMail } from './smtp-mail';

export const liveMessengers = (env: Environment, smsSignature?: string): Messengers =>
  readAll((attempt) => ({
    ...attempt(() => aliyunSms(env, smsSignature), {}),
    mail: attempt(() => smtpMail(env), undefined),
  }));
