import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { applyForInvoice, linkToInvoice } from '../invoices/operations';
import { cancel } from './cancel-policy';
import { correct } from './correct-policy';
import { linkToPolicy, showPolicy } from './describe-policy';
import { linkToOrder, listOwn, lookUp, provePhone, sendCodeForOrder } from './lookup';

export const servicingOperations = [
  operation(contract.lookUpOrders, lookUp),
  operation(contract.listOwnOrders, listOwn),
  operation(contract.sendOrderCode, sendCodeForOrder),
  operation(contract.confirmOrderCode, provePhone),
  operation(contract.reopenOrder, linkToOrder),
  operation(contract.getPolicy, showPolicy),
  operation(contract.exportPolicy, linkToPolicy),
  operation(contract.cancelPolicy, cancel),
  operation(contract.correctPolicy, correct),
  operation(contract.requestInvoice, applyForInvoice),
  operation(contract.exportInvoice, linkToInvoice),
];
