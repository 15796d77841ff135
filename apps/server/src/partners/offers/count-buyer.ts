import type { Database } from '../../platform/database/open-database';
import { sha256 } from '../../platform/secrets/sha256';
import { addToTotals } from '../../sales/totals/add-to-totals';
import { findChannel } from '../../sellers/channels/channels';
import type { Context } from '../context';
import type { Offer } from './tables';

const REMEMBERED_MS = 30 * 60_000;
const MOST_REMEMBERED = 50_000;

/** For each server, when it last saw each mark, oldest first. It is never written anywhere. */
const memories = new WeakMap<Database, Map<string, number>>();

function isNew({ db, now }: Context, mark: string): boolean {
  const [seen, at] = [memories.get(db) ?? new Map<string, number>(), now().getTime()];
  memories.set(db, seen);
  for (const [old, last] of seen) {
    if (Math.abs(at - last) < REMEMBERED_MS && seen.size < MOST_REMEMBERED) break;
    seen.delete(old);
  }
  const wasSeen = seen.delete(mark);
  seen.set(mark, at);
  return !wasSeen;
}

/** Counts an offer's buyer for the funnel. Every change to a basket makes a new offer, so those with the same `likeness` count once. */
export async function countBuyer(
  context: Context,
  db: Database,
  { channelId, productCode }: Offer,
  step: 'priced' | 'agreed',
  likeness: unknown,
): Promise<void> {
  if (!isNew(context, sha256(JSON.stringify([step, channelId, productCode, likeness])))) return;
  const channel = await findChannel(db, channelId);
  if (!channel) return;
  const through = { sellerId: channel.sellerId, channelId, productCode };
  await addToTotals(db, context.now(), through, { [step]: 1 });
}
