import { downloadFile } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Database } from '../database/open-database';
import { randomId } from '../database/random-id';
import type { FileReply, Handler } from '../http/operation';
import { signLink } from '../secrets/signed-link';
import { files } from './tables';
import { expireUpload } from './uploads';
import { Refusal } from '../http/refusal';

export async function storeFile(db: Database, file: FileReply): Promise<string> {
  const id = randomId();
  await db.insert(files).values({ id, ...file });
  return id;
}

/** Stores a file that was made for one download, and has it erased later. */
export function storeForNow(
  { db, queue, now }: Context,
  file: FileReply,
  seconds = 3_600,
): Promise<string> {
  return db.transaction(async (tx) => {
    const id = randomId();
    await tx
      .insert(files)
      .values({ id, ...file, expiresAt: new Date(now().getTime() + seconds * 1000) });
    await queue.enqueue(tx, expireUpload, { path: id }, seconds);
    return id;
  });
}

export const linkToFile = (context: Context, id: string) =>
  signLink(context, downloadFile.paths[0].replace('{id}', encodeURIComponent(id)));

export async function readStoredFile(db: Database, id: string): Promise<FileReply> {
  const [file] = await db.select().from(files).where(eq(files.id, id));
  if (!file)
    throw new Refusal(
      'notFound',
      { zh: '文件已删除或已过期', en: 'This file has been removed, or has expired.' },
      { status: 404 },
    );
  return file;
}

export const sendStoredFile: Handler<typeof downloadFile> = ({ db }, { id }) =>
  readStoredFile(db, id);
