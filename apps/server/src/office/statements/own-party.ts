import { findRecipient, noSuchParty, type Recipient } from '../../money/commission/parties';
import type { Earner } from '../../money/ledger/tables';
import type { Caller } from '../../platform/http/operation';
import { staffOf } from '../../sellers/logins/tokens';
import type { StaffViewer } from '../../sellers/logins/viewer';
import type { Context } from '../context';

/** The one party whose rates and statements a login may see. An operator has none, and sees all. */
export function partyOf(viewer: StaffViewer): Earner | undefined {
  if (viewer.role === 'seller') return `seller:${viewer.sellerId}`;
  if (viewer.role === 'channel') return `channel:${viewer.channelId}`;
}

export const ownParty = async (context: Context, caller: Caller) =>
  partyOf(await staffOf(context, caller));

/** Another's is simply not found. */
export async function visibleRecipient(
  context: Context,
  party: string,
  caller: Caller,
): Promise<Recipient> {
  if (((await ownParty(context, caller)) ?? party) !== party) throw noSuchParty();
  return findRecipient(context, party, caller.language);
}
