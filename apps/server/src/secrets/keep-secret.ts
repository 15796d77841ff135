import { eq } from 'drizzle-orm';
import type { Database } from '../database/open-database';
import { secrets } from './tables';

/** The secret stored under `name`. The first caller makes it. */
export async function keepSecret<Value extends object>(
  db: Database,
  name: string,
  make: () => Value,
): Promise<Value> {
  const [kept] = await db.select().from(secrets).where(eq(secrets.name, name));
  if (kept) return kept.value as Value;
  await db.insert(secrets).values({ name, value: make() }).onConflictDoNothing();
  return keepSecret(db, name, make);
}
