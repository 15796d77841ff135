import type { StatementHead } from '@baodan/api-client/internal/office';
import type { PARTNER_CALLS } from '@baodan/api-client/internal/partner';
import { isMonth } from '../../money/commission/months';
import {
  headsIn,
  monthsWithStatements,
  wholeStatement,
} from '../../money/commission/read-statement';
import { invalidAt, Refusal } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import type { Answer, Partner } from '../api/operation';
import type { Context } from '../context';

const MOST_MONTHS = 24;
const NO_MONTH = say(
  '月份应写作 YYYY-MM，如 2027-01',
  'Write the month as YYYY-MM, such as 2027-01.',
);

const recipientOf = ({ channel: { id, name } }: Partner) => ({
  party: `channel:${id}` as const,
  name,
});

function totalsOf(head: StatementHead) {
  const { month, state, premium, refunds, commission, owed, transferReference } = head;
  return { month, state, premium, refunds, commission, owed, transferReference };
}

export const listStatements: Answer<Context, typeof PARTNER_CALLS.listStatements> = async (
  context,
  _,
  partner,
) => {
  const own = recipientOf(partner);
  const statements: StatementHead[] = [];
  for (const month of (await monthsWithStatements(context, own)).slice(0, MOST_MONTHS))
    statements.push((await headsIn(context, month, own))(own).head);
  return { statements: statements.map(totalsOf) };
};

export const getStatement: Answer<Context, typeof PARTNER_CALLS.getStatement, Buffer> = async (
  context,
  { month },
  partner,
) => {
  if (!isMonth(month)) throw new Refusal('refused', [invalidAt('month', NO_MONTH)]);
  const { head, lines } = await wholeStatement(
    context,
    recipientOf(partner),
    month,
    partner.language,
    (some) => [Buffer.from(`,${JSON.stringify(some).slice(1, -1)}`)],
  );
  const [first = Buffer.from(','), ...others] = lines;
  const opening = JSON.stringify({ ...totalsOf(head), lines: [] }).slice(0, -2);
  return Buffer.concat([Buffer.from(opening), first.subarray(1), ...others, Buffer.from(']}')]);
};
