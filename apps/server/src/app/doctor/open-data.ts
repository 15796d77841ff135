import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { readCopyOf, type Database } from '../../platform/database/open-database';
import { readPostgres } from '../../platform/database/open-postgres';
import type { Settings } from '../../platform/settings/settings';
import { folderInUse, isLocked, unusableFolder } from '../startup/folder-lock';

const nearestThatExists = (path: string): string =>
  existsSync(path) ? path : nearestThatExists(dirname(path));

/** Lends the database without changing it. Gives nothing for a data folder that is new, or that the running server has. */
export async function readData<Value>(
  { databaseUrl, dataDir }: Settings,
  isRunning: boolean,
  read: (db: Database) => Promise<Value>,
): Promise<Value | undefined> {
  if (databaseUrl) return readPostgres(databaseUrl, read);
  // With a slash at its end, a file is refused.
  await access(nearestThatExists(dataDir) + sep, constants.W_OK).catch(
    (error: NodeJS.ErrnoException) => {
      throw unusableFolder(dataDir, error);
    },
  );
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) return undefined;
  if (!(await isLocked(dataDir))) return readCopyOf(folder, read);
  if (!isRunning) throw folderInUse(dataDir);
}
