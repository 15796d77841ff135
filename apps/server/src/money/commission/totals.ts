import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { isFor, isTheirs, type Recipient } from './parties';
import { statementLines } from './tables';

/** What a statement comes to. */
export interface Totals {
  lines: number;
  premiumFen: number;
  refundsFen: number;
  commissionFen: number;
  /** By the broker. */
  owedFen: number;
}

const {
  earner,
  productVersion,
  month: monthColumn,
  premiumFen,
  brokerFen,
  earnerFen,
} = statementLines;

const sumOf = (value: unknown) => sql`sum(${value})`.mapWith(Number);

/** Reads a month once, and gives the way to any recipient's totals in it. With `only`, it reads no other's lines. */
export async function totalsIn(db: Database, month: string, only?: Recipient) {
  const groups = await db
    .select({
      ...{ earner, productVersion },
      brokerLines: sumOf(sql`${isFor('brokerRate')}::int`),
      earnerLines: sumOf(sql`${isFor('earnerRate')}::int`),
      premiumFen: sumOf(sql`greatest(${premiumFen}, 0)`),
      refundsFen: sumOf(sql`greatest(-${premiumFen}, 0)`),
      brokerFen: sumOf(brokerFen),
      earnerFen: sumOf(earnerFen),
    })
    .from(statementLines)
    .where(and(eq(monthColumn, month), only && isTheirs(only)))
    .groupBy(earner, productVersion);
  return ({ party, versions }: Recipient): Totals => {
    const own = groups.filter(
      (one) => versions?.includes(one.productVersion) ?? one.earner === party,
    );
    const total = (figure: Exclude<keyof (typeof own)[number], 'earner' | 'productVersion'>) =>
      own.reduce((sum, one) => sum + one[figure], 0);
    const commissionFen = total(versions ? 'brokerFen' : 'earnerFen');
    const [paidFen, refundsFen] = [total('premiumFen'), total('refundsFen')];
    return {
      lines: total(versions ? 'brokerLines' : 'earnerLines'),
      ...{ premiumFen: paidFen, refundsFen, commissionFen },
      owedFen: versions ? paidFen - refundsFen - commissionFen : commissionFen,
    };
  };
}
