import { boolean, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { files } from '../../platform/files/tables';
import { keyedText } from '../../platform/sealing/columns';
import { keyed } from '../../platform/sealing/keyed';
import { orders } from '../../sales/orders/tables';

/** Each issue of a policy's PDF has a code, which stays good for saying that it was replaced. */
export const verificationCodes = pgTable(
  'verification_codes',
  {
    code: keyedText().notNull(),
    policyNo: text().notNull(),
    /** The policy's, as that PDF shows it. */
    version: integer().notNull(),
    pdfId: text()
      .primaryKey()
      .references(() => files.id),
    /** False for an insurer's own PDF, and for one from before there were codes. */
    isInPdf: boolean().notNull(),
    /** The separate certificate that has it instead, once someone has asked for that. */
    certificateId: text().references(() => files.id),
    /** Set where that PDF is an endorsement's, and shows only what changed. */
    endorsementId: text().references(() => orders.id),
    /** The whole policy after that endorsement, once someone has asked for it. */
    wholeId: text().references(() => files.id),
  },
  (row) => [
    uniqueIndex('verification_codes_code').on(keyed(row.code)),
    index().on(row.endorsementId),
  ],
);

export type VerificationCode = typeof verificationCodes.$inferSelect;
