import { createTransport } from 'nodemailer';
import { allOrNone } from '../startup/all-or-none';
import type { Environment } from '../startup/settings';
import { StartupError } from '../startup/startup-error';
import type { Messengers } from './messengers';

export function smtpMail(env: Environment): Messengers['mail'] {
  const account = allOrNone(env, ['BAODAN_SMTP_URL', 'BAODAN_MAIL_FROM']);
  if (!account) return undefined;
  const { BAODAN_SMTP_URL: url, BAODAN_MAIL_FROM: from } = account;
  if (!/^smtps?:\/\//.test(url) || !URL.canParse(url))
    throw new StartupError(
      'BAODAN_SMTP_URL is no SMTP address. Set it like smtps://user:password@host.',
    );
  const transport = createTransport(url);
  return async ({ to, subject, text }) => {
    // As an object, the address cannot be read as a list of several.
    await transport
      .sendMail({ from, to: { name: '', address: to }, subject, text })
      .catch((error: { code?: string; responseCode?: number }) => {
        throw new Error(
          `The mail server did not take the mail: ${error.responseCode ?? error.code}.`,
        );
      });
  };
}
