import type { Database, Transaction } from '../../platform/database/open-database';
import { preparedWrite } from '../../platform/database/prepared';
import { ledger, type Account } from './tables';

type Posting = Pick<
  typeof ledger.$inferInsert,
  'cause' | 'fromAccount' | 'toAccount' | 'amountFen' | 'createdAt'
>;

const insert = preparedWrite((db, posting: Posting) =>
  db.insert(ledger).values(posting).onConflictDoNothing().returning({ id: ledger.id }),
);

/** The one way in which money moves. False, and nothing moves, if its cause is booked already. */
export async function post(db: Database, posting: Posting): Promise<boolean> {
  return (await insert(db, posting)).length > 0;
}

/** For a cause that the caller knows to be new, so that a repeat undoes its whole transaction. */
export async function postNew(tx: Transaction, posting: Posting): Promise<void> {
  if (!(await post(tx, posting))) throw new Error(`${posting.cause} is booked already.`);
}

/** Several new causes at once. A negative amount moves the other way, and one of nothing is left out. */
export async function postSigned(
  tx: Transaction,
  createdAt: Date,
  moves: [cause: Posting['cause'], from: Account, to: Account, fen: number][],
): Promise<void> {
  const postings = moves
    .filter(([, , , fen]) => fen !== 0)
    .map(([cause, from, to, fen]) => ({
      cause,
      fromAccount: fen > 0 ? from : to,
      toAccount: fen > 0 ? to : from,
      amountFen: Math.abs(fen),
      createdAt,
    }));
  if (postings.length > 0) await tx.insert(ledger).values(postings);
}
