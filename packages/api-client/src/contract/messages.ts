import type { Call } from './call';

/** Sends a code that lasts five minutes. Our server ignores `msgContent`, and sends its own words. */
export const sendSmsCode: Call<{ phone: string; msgContent?: string }, null> = {
  method: 'POST',
  paths: ['/api/message/send'],
  access: 'anyone',
};

/** A code works once, and not after five wrong tries. */
export const confirmSmsCode: Call<{ phone: string; code: string }, null> = {
  method: 'POST',
  paths: ['/api/message/checkMsgCode'],
  access: 'anyone',
};
