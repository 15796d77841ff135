import { and, eq, isNull, notInArray, sql } from 'drizzle-orm';
import type { Transaction } from '../database/open-database';
import { retiredSecret } from './given-secrets';
import { agreesTo, otherHolders } from './holders';
import { readKeys } from './key-rows';
import { dataKeys, type KeyRow } from './tables';
import { fingerprintOf, newKeyFor, unwrap, wrap, type Contents } from './wrap';

// One rule changes the secret, and changes it back: a key is put to use once every server has its
// secret as BAODAN_SECRET. Until then those that have it go on sealing and signing as the others do.

export type OpenKey = KeyRow & { contents: Contents };

/** Those that these secrets unwrap, in the same order. */
export const openKeys = (rows: KeyRow[], secrets: string[]): OpenKey[] =>
  rows.flatMap((row) => {
    const contents = unwrap(secrets, row.wrapped);
    return contents ? { ...row, contents } : [];
  });

/** Whether the key in use is among those that were opened. */
export const opensData = (opened: OpenKey[], rows: KeyRow[]) => opened[0]?.id === rows[0]?.id;

export const keyOf = (keys: OpenKey[], secret: string) =>
  keys.find(({ contents }) => contents.fingerprint === fingerprintOf(secret));

/** The key of a server's secret, if it has one yet. Refuses a secret that is retired. */
export function ownKey(keys: OpenKey[], wanted: string): OpenKey | undefined {
  const own = keyOf(keys, wanted);
  if (own?.retiredAt) throw retiredSecret(own.retiredAt);
  return own;
}

/** From here on the secret before it unwraps nothing in this database. */
async function putToUse(tx: Transaction, { id }: OpenKey, secret: string, keys: OpenKey[]) {
  for (const key of keys)
    await tx
      .update(dataKeys)
      .set({ wrapped: wrap(secret, key.contents) })
      .where(eq(dataKeys.id, key.id));
  // Later than the last, even if the clock has been set back.
  const usedAt = sql`greatest(now(), (select max(used_at) + interval '1 ms' from ${dataKeys}))`;
  await tx
    .update(dataKeys)
    .set({ usedAt, sealedAt: null, progress: null })
    .where(eq(dataKeys.id, id));
}

/** A server's step towards using the key of its own secret. Gives the keys as they then are. */
export async function settleKeys(
  tx: Transaction,
  server: { id: string; wanted: string; secrets: string[] },
  keys: OpenKey[],
): Promise<OpenKey[]> {
  const reread = async () => openKeys(await readKeys(tx), server.secrets);
  const own = ownKey(keys, server.wanted);
  if (!own) {
    await tx.insert(dataKeys).values(newKeyFor(server.wanted));
    return settleKeys(tx, server, await reread());
  }
  const others = await otherHolders(tx, server.id);
  // A key that was never used, and that no server waits for any more, has sealed nothing.
  const awaited = [own.id, ...others.flatMap(({ wants }) => wants ?? [])];
  await tx.delete(dataKeys).where(and(isNull(dataKeys.usedAt), notInArray(dataKeys.id, awaited)));
  if (own !== keys[0] && others.every((other) => agreesTo(own.id, other)))
    await putToUse(tx, own, server.wanted, keys);
  return reread();
}
