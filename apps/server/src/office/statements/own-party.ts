import { findRecipient, noSuchParty, type Recipient } from '../../money/commission/parties';
import type { Earner } from '../../money/ledger/tables';
import type { Caller } from '../../platform/http/operation';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';

/** The one party whose rates and statements a login may see. An operator has none, and sees all. */
export async function ownParty(context: Context, caller: Caller): Promise<Earner | undefined> {
  const viewer = await staffOf(context, caller);
  if (viewer.role === 'seller') return `seller:${viewer.sellerId}`;
  if (viewer.role === 'channel') return `channel:${viewer.channelId}`;
}

/** Another's is simply not found. */
export async function visibleRecipient(
  context: Context,
  party: string,
  caller: Caller,
): Promise<Recipient> {
  if (((await ownParty(context, caller)) ?? party) !== party) throw noSuchParty();
  return findRecipient(context, party, caller.language);
}
