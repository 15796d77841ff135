import type { Context } from '../context';
import type { Transaction } from '../database/open-database';
import { changeLetter, policyLetter } from '../messages/letters';
import { sendMail, sendSms, takesSms } from '../messages/send';
import { tellPartner } from '../webhooks/deliver';
import type { Contract } from './find-policy';
import { linkTo } from './policy-link';

/** Tells the holder and the partner of a policy. */
export async function announce(
  context: Context,
  tx: Transaction,
  type: 'policy.issued' | 'policy.changed',
  { policy, order }: Contract,
) {
  const { policyNo, linkCode } = policy;
  const link = linkTo(context, linkCode);
  const phone = order.holder.mobile;
  if (takesSms(phone))
    await context.queue.enqueue(tx, sendSms, {
      phone,
      template: 'policy',
      values: { policyNo, link },
    });
  await context.queue.enqueue(
    tx,
    sendMail,
    (type === 'policy.issued' ? policyLetter : changeLetter)(context, order, policyNo, link),
  );
  await tellPartner(context, tx, type, order, policy);
}
