import { verifyRealName } from '@baodan/api-client';
import { operation } from '../http/operation';
import { verifyPerson } from './verify-person';

export const realNameOperations = [operation(verifyRealName, verifyPerson)];
