import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { listPayMethods, paymentStatus } from './payment-status';
import { startPayment } from './start-payment';

export const paymentOperations = [
  operation(contract.getPayMethods, listPayMethods),
  operation(contract.startPayment, startPayment),
  operation(contract.getPaymentStatus, paymentStatus),
];
