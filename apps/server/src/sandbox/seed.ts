import { channels, sellers } from '../channels/tables';
import { listCompanies } from '../companies/library';
import type { Database } from '../database/open-database';
import { SAMPLE_COMPANIES } from './sample-companies';

export const SANDBOX_CHANNEL = '39726';

export async function seedSandbox(db: Database): Promise<void> {
  await db.insert(sellers).values({ id: 'demo', name: 'Demo seller' }).onConflictDoNothing();
  await db
    .insert(channels)
    .values({ id: SANDBOX_CHANNEL, sellerId: 'demo', name: 'VASCO', allowedOrigins: ['loopback'] })
    .onConflictDoNothing();
  await listCompanies(db, 'sample', SAMPLE_COMPANIES);
}
