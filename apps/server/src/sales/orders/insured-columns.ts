import type { Beneficiary, Insured, Person } from '@baodan/validators';
import { date, integer, text } from 'drizzle-orm/pg-core';
import { fen } from '../../platform/database/columns';
import { keyedText, sealedJson } from '../../platform/sealing/columns';
import { insuredOutline } from './outlines';

export type InsuredPerson = Insured & { beneficiaries?: Beneficiary[] | undefined };

/** A person on an order or a policy. What is searched has a column; the rest is in `details`. */
export const insuredColumns = () => ({
  position: integer().notNull(),
  name: text().notNull(),
  idType: text().notNull(),
  idNumber: keyedText().notNull(),
  birthDate: date().notNull(),
  gender: text().notNull(),
  details: sealedJson<Omit<InsuredPerson, keyof Person>>(insuredOutline).notNull(),
  /** In yuan. A minor's are added up across policies, and held against the legal cap. */
  deathSum: integer().notNull().default(0),
  premiumFen: fen().notNull(),
});
