import { join } from 'node:path';
import { openDatabase } from '../database/open-database';
import { lockFolder } from './folder-lock';

/** The database in a data folder, which no other process can open until it is closed. */
export async function openDataFolder(folder: string): ReturnType<typeof openDatabase> {
  const unlock = await lockFolder(folder);
  try {
    const database = await openDatabase(join(folder, 'database'));
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
