import { isDate } from '@baodan/validators';
import { number, string } from 'yup';
import * as calls from '../office/bills';
import { describe } from './describe';
import { fields, file, page, text } from './fields';

const gateway = string().oneOf(['wechat', 'alipay'] as const);
const day = string()
  .matches(/^2\d{3}-\d\d-\d\d$/)
  .test('date', (value) => value === undefined || isDate(value));
const bill = { gateway: gateway.required(), day: day.required() };

export const billSchemas = [
  describe(
    calls.listBills,
    'A month of the providers’ bills',
    fields({ month: string().matches(/^2\d{3}-(?:0[1-9]|1[0-2])$/) }),
  ),
  describe(calls.getBill, 'One day’s bill, with its lines', fields({ ...bill, page })),
  describe(
    calls.listDifferences,
    'How the bills differ from the books',
    fields({ gateway, day, page }),
  ),
  describe(calls.fetchBill, 'Fetch a day’s bill and reconcile it', fields(bill)),
  describe(
    calls.uploadBill,
    'Reconcile a bill from a file',
    fields({ gateway, day, multipartFile: file() }),
  ),
  describe(
    calls.closeDifference,
    'Mark a difference as dealt with',
    fields({
      differenceId: number()
        .required()
        .integer()
        .min(1)
        .max(2 ** 31 - 1),
      note: text(),
    }),
  ),
];
