import type { listStatementLines, listStatements } from '@baodan/api-client/internal/office';
import { unratedIn } from '../../money/commission/earlier-sales';
import { monthOf } from '../../money/commission/months';
import { allRecipients } from '../../money/commission/parties';
import { headsIn, linesOf, monthsWithStatements } from '../../money/commission/read-statement';
import { pageOf } from '../../platform/database/paged';
import type { Handler } from '../../platform/http/operation';
import type { Context } from '../context';
import { ownParty, visibleRecipient } from './own-party';
import { unsettledMonths } from './unsettled';

export const listMonth: Handler<Context, typeof listStatements> = async (
  context,
  input,
  caller,
) => {
  const [running, own] = [monthOf(context.now()), await ownParty(context, caller)];
  const recipients = await allRecipients(context, caller.language);
  const only = own && recipients.find(({ party }) => party === own);

  const { month = running } = input;
  const statementOf = await headsIn(context, month, only);
  const unratedOf = own ? undefined : await unratedIn(context, month);
  return {
    month,
    months: await monthsWithStatements(context, only),
    unsettledMonth: (await unsettledMonths(context, own))[0],
    statements: recipients.flatMap((recipient) => {
      const { head, hasLines } = statementOf(recipient);
      return (own ? head.party === own : hasLines)
        ? { ...head, unrated: unratedOf?.(recipient) }
        : [];
    }),
  };
};

export const listLines: Handler<Context, typeof listStatementLines> = async (
  context,
  { month, party, page },
  caller,
) => {
  const recipient = await visibleRecipient(context, party, caller);
  return pageOf(
    (most, skip) => linesOf(context, recipient, month, caller.language, { skip, most }),
    page,
  );
};
