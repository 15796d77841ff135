import type { PARTNER_CALLS } from '@baodan/api-client/internal/partner';
import { wholeStatement } from '../../money/commission/read-statement';
import type { Answer } from '../api/operation';
import type { Context } from '../context';

export const getStatement: Answer<Context, typeof PARTNER_CALLS.getStatement> = async (
  context,
  { month },
  { channel: { id, name }, language },
) => {
  const { head, lines } = await wholeStatement(
    context,
    { party: `channel:${id}`, name },
    month,
    language,
  );
  const { state, premium, refunds, commission, owed, transferReference } = head;
  return { month, state, premium, refunds, commission, owed, transferReference, lines };
};
