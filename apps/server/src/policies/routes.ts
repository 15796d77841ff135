import { getPolicyPdf, getPolicyResult } from '@baodan/api-client';
import { operation } from '../http/operation';
import { policyPdf, policyResult } from './policy-result';

export const policyOperations = [
  operation(getPolicyResult, policyResult),
  operation(getPolicyPdf, policyPdf),
];
