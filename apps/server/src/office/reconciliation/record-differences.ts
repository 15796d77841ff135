import type { BillKey } from '@baodan/api-client/internal/office';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { inBatches } from '../../platform/database/in-batches';
import type { Database, Transaction } from '../../platform/database/open-database';
import { refused } from '../../platform/http/refusal';
import type { Context } from '../context';
import { isOf } from './bill-days';
import type { Finding } from './find-differences';
import { isOpen } from './open-differences';
import { billDifferences } from './tables';

const keyOf = ({ kind, paymentId, refundId }: Finding) =>
  JSON.stringify([kind, paymentId, refundId]);

const given = (column: string) => sql.raw(`excluded.${column}`);

export async function putDifferences(
  db: Database,
  { gateway, day }: BillKey,
  findings: (Finding & { closedAt?: Date })[],
): Promise<void> {
  const { kind, paymentId, refundId } = billDifferences;
  for (const batch of inBatches(findings))
    await db
      .insert(billDifferences)
      .values(batch.map((finding) => ({ ...finding, gateway, day })))
      .onConflictDoUpdate({
        target: [billDifferences.gateway, billDifferences.day, kind, paymentId, refundId],
        set: {
          ...{ state: given('state'), theirFen: given('their_fen'), ourFen: given('our_fen') },
          ...{ closedAt: given('closed_at'), closedBy: null, note: null },
        },
      });
}

/**
 * Makes a day's differences those that are found now. One that was dealt with stays so while its
 * amounts do. Gives those that are still open or waiting.
 */
export async function recordDifferences(
  tx: Transaction,
  key: BillKey,
  findings: Finding[],
  now: Date,
): Promise<Finding[]> {
  const { id } = billDifferences;
  const stored = await tx
    .select()
    .from(billDifferences)
    .where(isOf(billDifferences, key))
    .for('update');
  const found = new Map(findings.map((finding) => [keyOf(finding), finding]));
  const gone = stored.filter((one) => !found.has(keyOf(one)));
  const idsOf = (state: Finding['state']) =>
    inBatches(gone.flatMap((one) => (one.state === state ? one.id : [])));
  for (const ids of idsOf('waiting')) await tx.delete(billDifferences).where(inArray(id, ids));
  for (const ids of idsOf('open'))
    await tx
      .update(billDifferences)
      .set({ state: 'mended', closedAt: now })
      .where(inArray(id, ids));
  for (const one of stored.filter(({ state }) => state === 'dealt-with')) {
    const again = found.get(keyOf(one));
    if (again?.theirFen === one.theirFen && again.ourFen === one.ourFen) found.delete(keyOf(one));
  }
  await putDifferences(tx, key, [...found.values()]);
  return [...found.values()];
}

/** An operator's word that a difference is explained. It moves no money. */
export async function markDealtWith(
  { db, now }: Context,
  id: number,
  note: string,
  by: string,
): Promise<void> {
  if (!note.trim()) throw refused('请写明如何处理的', 'Say how it was dealt with.');
  const closed = await db
    .update(billDifferences)
    .set({ state: 'dealt-with', note: note.trim(), closedBy: by, closedAt: now() })
    .where(and(eq(billDifferences.id, id), isOpen))
    .returning({ id: billDifferences.id });
  if (closed.length === 0)
    throw refused(
      '这项差异已处理，或已不存在',
      `No difference ${id} is open. It may have been dealt with.`,
    );
}
