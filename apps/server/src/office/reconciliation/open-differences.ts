import { eq } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { billDifferences } from './tables';

export const isOpen = eq(billDifferences.state, 'open');

/** What waits for an operator, bills that could not be had included. */
export const countOpenDifferences = async (db: Database): Promise<number> =>
  db.$count(billDifferences, isOpen);
