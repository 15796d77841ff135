import { asc, eq, sql } from 'drizzle-orm';
import { version } from '../../../package.json';
import type { Transaction } from '../../platform/database/open-database';
import { prepared } from '../../platform/database/prepared';
import { openText } from '../../platform/sealing/sealed';
import type { Context } from '../context';
import { breakIn, hashAfter, type Link } from './chain';
import type { Entry, Fact } from './entry';
import { isSealOf, sealOf } from './seals';
import { trailEntries, trails } from './tables';

const endOf = prepared((db) =>
  db
    .select()
    .from(trails)
    .where(eq(trails.orderId, sql.placeholder('orderId'))),
);

/** Adds to an order's chain. Lock the order first. */
export async function append(
  context: Context,
  tx: Transaction,
  orderId: string,
  entries: { entry: Entry; eventId?: string }[],
): Promise<void> {
  if (entries.length === 0) return;
  const [before] = await endOf(tx, { orderId });
  const end = { orderId, length: before?.length ?? 0, hash: before?.hash ?? orderId };
  const rows = entries.map(({ entry, eventId }) => {
    const body = JSON.stringify(entry);
    end.hash = hashAfter(end.hash, body);
    return { orderId, position: ++end.length, eventId, body, hash: end.hash };
  });
  // A new seal would vouch for whatever broke the old one.
  const isBroken = before && !isSealOf(context.signer, before, before.seal);
  const sealed = { ...end, seal: isBroken ? before.seal : sealOf(context, end) };
  const moveEnd = tx
    .$with('moved')
    .as(
      tx.insert(trails).values(sealed).onConflictDoUpdate({ target: trails.orderId, set: sealed }),
    );
  // A chain that was tampered with stays broken, and does not stop a payment from being booked.
  await tx.with(moveEnd).insert(trailEntries).values(rows).onConflictDoNothing();
}

/** Records what the server does to a locked order, in the transaction that does it. */
export const noteFact = (
  context: Context,
  tx: Transaction,
  orderId: string,
  fact: Fact & Pick<Entry, 'documents'>,
) =>
  append(context, tx, orderId, [
    {
      entry: {
        source: 'server',
        at: context.now().toISOString(),
        release: version,
        format: 2,
        ...fact,
      },
    },
  ]);

export interface Trail {
  orderId: string;
  links: Link[];
  /** Why it cannot be trusted, if it cannot. */
  fault: string | undefined;
}

/** An entry that will not open is a break in the chain like any other, and must not hide the rest. */
function openOrSpoilt(stored: string): string {
  try {
    return openText(stored);
  } catch {
    return '';
  }
}

export async function readTrail({ db, signer }: Context, orderId: string): Promise<Trail> {
  // In one statement, since entries may be arriving.
  const rows = await db
    .select({
      end: trails,
      link: { hash: trailEntries.hash },
      body: sql<string>`${trailEntries.body}`,
    })
    .from(trails)
    .leftJoin(trailEntries, eq(trailEntries.orderId, trails.orderId))
    .where(eq(trails.orderId, orderId))
    .orderBy(asc(trailEntries.position));
  const links = rows.flatMap(({ link, body }) =>
    link ? { body: openOrSpoilt(body), ...link } : [],
  );
  const end = { orderId, length: links.length, hash: links.at(-1)?.hash ?? '' };
  const isSealed = !rows[0] || isSealOf(signer, end, rows[0].end.seal);
  const fault =
    breakIn(orderId, links) ??
    (isSealed ? undefined : 'its seal is wrong: it was cut short or rewritten');
  return { orderId, links, fault };
}
