import { checkMobile } from '@baodan/validators';
import { Refusal } from '../http/refusal';
import type { Job } from '../jobs/queue';
import type { Mail, Sms } from './messengers';

/** A landline takes none, and our provider's templates reach only the mainland. */
export const takesSms = (phone: string) => !checkMobile(phone);

export const sendSms: Job<Sms> = {
  name: 'send-sms',
  run: async ({ messengers }, sms) => messengers.sms?.(sms),
};

export const sendMail: Job<Mail> = {
  name: 'send-mail',
  run: async ({ messengers }, mail) => messengers.mail?.(mail),
};

export const cannotSend = () =>
  new Refusal('serverError', {
    zh: '暂时无法发送，请稍后重试或联系客服',
    en: 'It cannot be sent at the moment. Try again later, or call us.',
  });
