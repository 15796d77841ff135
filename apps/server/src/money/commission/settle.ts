import type { InputOf } from '@baodan/api-client';
import type * as calls from '@baodan/api-client/internal/office';
import { cleanText } from '@baodan/validators';
import { and, eq, inArray } from 'drizzle-orm';
import { refused } from '../../platform/http/refusal';
import type { Context } from '../context';
import { postSigned } from '../ledger/post';
import { isClosed } from './months';
import { findRecipient } from './parties';
import { settlements } from './tables';
import { totalsIn } from './totals';

/** Books the transfer that paid what a closed month's statement owes. The same again does nothing. */
export async function settleStatement(
  context: Context,
  { month, replaces, ...given }: InputOf<typeof calls.settleStatement>,
  by: string,
): Promise<null> {
  const [recipient, now] = [await findRecipient(context, given.party), context.now()];
  const [{ party, versions }, reference] = [recipient, cleanText(given.reference)];
  if (!reference || reference.length > 100)
    throw refused(
      '请填写银行转账流水号，最多 100 个字符',
      'Enter the bank’s reference for the transfer, in up to 100 characters.',
    );
  if (!isClosed(month, now))
    throw refused(
      `${month} 尚未结束，次月 1 日起才能结算`,
      `${month} has not ended. It can be settled from the first of the next month.`,
    );
  await context.db.transaction(async (tx) => {
    const totals = (await totalsIn(tx, month, recipient))(recipient);
    if (totals.lines === 0)
      throw refused(
        '这个月没有业务，无需结算',
        'This month has no lines, so there is nothing to settle.',
      );
    const [isNew] = await tx
      .insert(settlements)
      .values({ party, month, reference, by, createdAt: now })
      .onConflictDoNothing()
      .returning();
    const cause = `settlement:${month}:${party}` as const;
    const { premiumFen, refundsFen, commissionFen } = totals;
    if (isNew)
      return postSigned(tx, now, [
        [cause, party, 'bank', versions ? -commissionFen : commissionFen],
        [`${cause}:premium`, 'passed-on', 'bank', versions ? premiumFen - refundsFen : 0],
      ]);
    const [isKept] = await tx
      .update(settlements)
      .set({ reference })
      .where(
        and(
          eq(settlements.month, month),
          eq(settlements.party, party),
          inArray(settlements.reference, [reference, replaces ?? reference]),
        ),
      )
      .returning();
    if (!isKept)
      throw refused(
        '这张月结单已用另一个流水号结算，请刷新后查看',
        'This statement has been settled under another reference. Reload to see it.',
      );
  });
  return null;
}
