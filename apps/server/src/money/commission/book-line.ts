import { eq, sql } from 'drizzle-orm';
import { insurerIdOf } from '../../catalogue/products/insurers';
import { one } from '../../platform/database/one';
import type { Transaction } from '../../platform/database/open-database';
import { policies } from '../../sales/cover/tables';
import type { Order } from '../../sales/orders/tables';
import { addLineToTotals } from '../../sales/totals/add-to-totals';
import type { Context } from '../context';
import { postSigned } from '../ledger/post';
import { addMonths, monthOf } from './months';
import { commissionOn, earnerOf, ratesOf, readRates, type Rates, type Sale } from './rates';
import { statementLines, type StatementLine } from './tables';

type Entry = Pick<StatementLine, 'cause' | 'kind' | 'premiumFen'> & Rates;

/** What a sale's lines come to so far. */
type Standing = Pick<StatementLine, 'premiumFen' | 'brokerFen' | 'earnerFen'> & Rates;

const total = (column: 'premiumFen' | 'brokerFen' | 'earnerFen') =>
  sql`coalesce(sum(${statementLines[column]}), 0)`.mapWith(Number);

export const STANDING = {
  premiumFen: total('premiumFen'),
  brokerFen: total('brokerFen'),
  earnerFen: total('earnerFen'),
  brokerRate: sql<number | null>`max(${statementLines.brokerRate})`,
  earnerRate: sql<number | null>`max(${statementLines.earnerRate})`,
};

/** Whoever else has a line for this sale waits until the transaction ends. */
export async function lockStanding(tx: Transaction, saleId: string): Promise<Standing> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('commission'), hashtext(${saleId}))`);
  return one(tx.select(STANDING).from(statementLines).where(eq(statementLines.saleId, saleId)));
}

/** Commission is worked out afresh on all that the sale has kept, so that no rounding is left when it has kept nothing. */
export async function bookLine(
  { catalogue, now }: Context,
  tx: Transaction,
  sale: Sale,
  entry: Entry,
  before?: Standing,
): Promise<void> {
  const keptFen = (before?.premiumFen ?? 0) + entry.premiumFen;
  const brokerFen = commissionOn(keptFen, entry.brokerRate) - (before?.brokerFen ?? 0);
  const earnerFen = commissionOn(keptFen, entry.earnerRate) - (before?.earnerFen ?? 0);
  const [at, earner, { productVersion }] = [now(), earnerOf(sale), sale];
  // A server whose clock is behind must not book in a month that another has left.
  const month = sql`coalesce((select month from statement_lines where month = ${addMonths(monthOf(at), 1)} limit 1), ${monthOf(at)})`;
  const line = await one(
    tx
      .insert(statementLines)
      .values({
        ...entry,
        saleId: sale.id,
        at,
        month,
        earner,
        productVersion,
        brokerFen,
        earnerFen,
      })
      .returning(),
  );
  const insurer = `insurer:${insurerIdOf(await catalogue.version(productVersion, tx))}` as const;
  await addLineToTotals(tx, sale, { ...line, insurer });
  await postSigned(tx, at, [
    [`commission:in:${entry.cause}`, insurer, 'commission', brokerFen],
    [`commission:out:${entry.cause}`, 'commission', earner, earnerFen],
  ]);
}

/** Books premium that came in for an order, or with a negative amount went back. A sale's first payment fixes its rates. */
export async function bookPremium(
  context: Context,
  tx: Transaction,
  order: Order,
  cause: string,
  premiumFen: number,
): Promise<void> {
  const { endorsedPolicyId, paidAt } = order;
  if (!endorsedPolicyId && premiumFen > 0) {
    const set = await readRates(tx, ['broker', earnerOf(order)]);
    const rates = await ratesOf(tx, set, order, paidAt ?? context.now());
    return bookLine(context, tx, order, { cause, kind: 'sale', premiumFen, ...rates });
  }
  // An endorsement has its sale's seller, channel and product.
  const { id } = endorsedPolicyId
    ? await one(
        tx.select({ id: policies.orderId }).from(policies).where(eq(policies.id, endorsedPolicyId)),
      )
    : order;
  const before = await lockStanding(tx, id);
  const { brokerRate, earnerRate } = before;
  const kind = premiumFen > 0 ? 'change' : 'refund';
  const entry = { cause, kind, premiumFen, brokerRate, earnerRate } as const;
  await bookLine(context, tx, { ...order, id }, entry, before);
}
