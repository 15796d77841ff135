import { expireUpload } from '../files/uploads';
import { underwriteOrder } from '../insurers/underwrite';
import { sendMail, sendSms } from '../messages/send';
import { checkPayment } from '../payments/check-payment';
import { sendRefund } from '../payments/refund-payment';
import { issuePolicy } from '../policies/issue-policy';
import { finishCancelling } from '../servicing/cancel-policy';
import { deliverWebhook } from '../webhooks/deliver';
import type { Job } from './queue';
import { zipPolicies } from '../exports/batch-export';

export const JOBS: Job[] = [
  underwriteOrder,
  issuePolicy,
  finishCancelling,
  checkPayment,
  sendRefund,
  sendSms,
  sendMail,
  deliverWebhook,
  expireUpload,
  zipPolicies,
];
