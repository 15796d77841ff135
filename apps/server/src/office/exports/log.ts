import { desc } from 'drizzle-orm';
import type { Core } from '../../platform/core';
import { one } from '../../platform/database/one';
import type { Database } from '../../platform/database/open-database';
import { randomId } from '../../platform/database/random-id';
import { stamp } from '../../platform/database/stamp';
import { signatureOf } from '../../sellers/logins/log-in';
import type { Viewer } from '../../sellers/logins/viewer';
import { exportLog } from './tables';

export const logExport = (
  { db, now }: Pick<Core, 'db' | 'now'>,
  viewer: Viewer,
  what: string,
  subjects: string[],
) =>
  one(
    db
      .insert(exportLog)
      .values({ id: randomId(), by: signatureOf(viewer), what, subjects, createdAt: stamp(now()) })
      .returning(),
  );

export function latestExports(db: Database, most: number) {
  const { by, what, subjects, createdAt } = exportLog;
  return db
    .select({ by, what, subjects, createdAt })
    .from(exportLog)
    .orderBy(desc(createdAt))
    .limit(most);
}
