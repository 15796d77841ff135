import { confirmSmsCode, sendSmsCode } from '@baodan/api-client';
import { operation } from '../http/operation';
import { sendCode, useUpCode } from './sms-codes';

export const messageOperations = [
  operation(sendSmsCode, sendCode),
  operation(confirmSmsCode, useUpCode),
];
