import { downloadFile } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Database } from '../database/open-database';
import { randomId } from '../database/random-id';
import type { FileReply, Handler } from '../http/operation';
import { signLink } from '../secrets/signed-link';
import { files } from './tables';

export async function storeFile(db: Database, file: FileReply): Promise<string> {
  const id = randomId();
  await db.insert(files).values({ id, ...file });
  return id;
}

export const linkToFile = (context: Context, id: string) =>
  signLink(context, downloadFile.paths[0].replace('{id}', id));

export const sendStoredFile: Handler<typeof downloadFile> = ({ db }, { id }) =>
  one(db.select().from(files).where(eq(files.id, id)));
