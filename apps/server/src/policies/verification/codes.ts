import { and, eq, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import type { Core } from '../../platform/core';
import { one } from '../../platform/database/one';
import type { Database } from '../../platform/database/open-database';

import { storeFile } from '../../platform/files/store-file';
import type { FileReply } from '../../platform/http/operation';
import type { Policy } from '../../sales/cover/tables';
import { verificationCodes } from './tables';

// Crockford's base 32, since a code may be typed from paper.
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** 100 random bits. */
export const newCode = () =>
  Array.from({ length: 20 }, () => SIGNS.charAt(randomInt(SIGNS.length))).join('');

/** A code as it was printed, whatever case, spaces or look-alikes it was typed with. */
export const asPrinted = (typed: string) =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');

export const verifyUrl = ({ settings }: Core, code: string) => `${settings.publicUrl}/v/${code}`;

/** A PDF keeps the first code that it is given. */
export async function keepCode(
  db: Database,
  row: typeof verificationCodes.$inferInsert,
): Promise<void> {
  await db
    .insert(verificationCodes)
    .values(row)
    .onConflictDoNothing({ target: verificationCodes.pdfId });
}

/** Gives the function that stores a PDF with its code, inside a transaction. */
export const storing =
  (file: FileReply, issue: Omit<typeof verificationCodes.$inferInsert, 'pdfId'>) =>
  async (tx: Database): Promise<string> => {
    const pdfId = await storeFile(tx, file);
    await keepCode(tx, { ...issue, pdfId });
    return pdfId;
  };

export const codeOf = (db: Database, { pdfId }: Policy) =>
  db.select().from(verificationCodes).where(eq(verificationCodes.pdfId, pdfId));

/** Stores a PDF that was drawn on demand. If another server was quicker, that one's stands. Gives the id of whichever does. */
export function keepBeside(
  db: Database,
  pdfId: string,
  as: 'certificateId' | 'wholeId',
  file: FileReply,
): Promise<string> {
  const isIt = eq(verificationCodes.pdfId, pdfId);
  return db.transaction(async (tx) => {
    const issue = await one(tx.select().from(verificationCodes).where(isIt).for('update'));
    if (issue[as]) return issue[as];
    const id = await storeFile(tx, file);
    await tx
      .update(verificationCodes)
      .set({ [as]: id })
      .where(isIt);
    return id;
  });
}

/** For an erasure. A whole policy that nobody has asked for is never drawn, and the notice stands for it. */
export async function drawNoMore(db: Database, policyNos: string[]): Promise<void> {
  const { policyNo, pdfId, endorsementId, wholeId } = verificationCodes;
  await db
    .update(verificationCodes)
    .set({ wholeId: sql`${pdfId}` })
    .where(and(inArray(policyNo, policyNos), isNotNull(endorsementId), isNull(wholeId)));
}
