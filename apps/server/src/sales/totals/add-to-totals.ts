import { chinaDate } from '@baodan/validators';
import type { Database } from '../../platform/database/open-database';
import { preparedWrite } from '../../platform/database/prepared';
import type { Order } from '../orders/tables';
import { dailyTotals, monthlyDues } from './tables';

export type Through = Pick<Order, 'sellerId' | 'channelId' | 'productCode'>;

type Figures = Omit<typeof dailyTotals.$inferInsert, keyof Through | 'day' | 'isFolded'>;

const insert = preparedWrite((db, row: typeof dailyTotals.$inferInsert) =>
  db.insert(dailyTotals).values(row),
);

async function addOn(db: Database, day: string, through: Through, figures: Figures) {
  const { sellerId, channelId, productCode } = through;
  await insert(db, { day, sellerId, channelId: channelId ?? '', productCode, ...figures });
}

/** Counts policies, or buyers who reached a step of the funnel. */
export const addToTotals = (
  db: Database,
  at: Date,
  through: Through,
  counts: Pick<Figures, 'policies' | 'priced' | 'agreed' | 'placed'>,
) => addOn(db, chinaDate(at), through, counts);

interface Line {
  kind: string;
  at: Date;
  month: string;
  insurer: string;
  earner: string;
  premiumFen: number;
  brokerFen: number;
  earnerFen: number;
}

/** Counts a statement's line, always in that statement's month. */
export async function addLineToTotals(db: Database, through: Through, line: Line): Promise<void> {
  const { month, premiumFen, brokerFen, earnerFen } = line;
  const day = chinaDate(line.at);
  await addOn(db, day.startsWith(month) ? day : `${month}-01`, through, {
    premiumFen: Math.max(premiumFen, 0),
    refundFen: Math.max(-premiumFen, 0),
    ...{ brokerFen, earnerFen, paid: Number(line.kind === 'sale') },
  });
  const dues = [
    { month, party: line.insurer, fen: premiumFen - brokerFen },
    { month, party: line.earner, fen: earnerFen },
  ].filter(({ fen }) => fen !== 0);
  if (dues.length > 0) await db.insert(monthlyDues).values(dues);
}
