import {
  FILE_TYPES,
  type FileType,
  type listOrderFiles,
  type OrderFile,
  type OrderKey,
  type submitSupplements,
  type zipOrderFiles,
  type uploadOrderFile,
} from '@baodan/api-client';
import { cleanText } from '@baodan/validators';
import { and, asc, eq, inArray, isNull, not, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { documentTypeOf } from '../files/document-type';
import { linkToFile, readStoredFile, storeFile } from '../files/store-file';
import { files } from '../files/tables';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { sendToInsurer, tryUnderwriting } from '../insurers/underwrite';
import { findOrder, lockOrder } from '../orders/find-order';
import { hasEnded, wrongState } from '../orders/states';
import { orderFiles } from '../orders/tables';
import { zipOf } from '../files/zip';

const MOST_FILES = 40;
const TOO_MANY = {
  zh: `一张订单最多 ${MOST_FILES} 个文件`,
  en: `An order takes ${MOST_FILES} files at most.`,
};

/** A supplement is final once it is handed in, a stamped report at once, and the rest when the order is paid. */
const IS_FINAL = sql<boolean>`case ${orderFiles.fileType} when 'stamped' then true when 'supplement' then ${orderFiles.submittedAt} is not null
  else exists(select from orders where orders.id = ${orderFiles.orderId} and paid_at is not null) end`;

export async function filesOf(context: Context, orderId: string): Promise<OrderFile[]> {
  const found = await context.db
    .select({
      fileId: files.id,
      name: files.name,
      fileType: orderFiles.fileType,
      isFinal: IS_FINAL,
    })
    .from(orderFiles)
    .innerJoin(files, eq(files.id, orderFiles.fileId))
    .where(eq(orderFiles.orderId, orderId))
    .orderBy(asc(orderFiles.createdAt));
  return found.map((file) => ({ ...file, url: linkToFile(context, file.fileId) }));
}

/** The name that was given, with no folder in it, and the extension that its content has. */
const nameOf = (given: string, fileType: FileType, extension: string) =>
  `${
    cleanText(given)
      .replace(/\.\w{1,5}$/, '')
      .replace(/[\\/:*?"<>|\p{Cc}]|^\.+/gu, '_')
      .replace(/(?<=^.{80}).+/u, '') || fileType
  }.${extension}`;

export const fileWithOrder: Handler<typeof uploadOrderFile> = async (context, upload) => {
  const { policyId, multipartFile, fileType = 'stamped', fileName = '' } = upload;
  const bytes = new Uint8Array(await multipartFile.arrayBuffer());
  const [extension, type] =
    documentTypeOf(bytes, fileType !== 'stamped' && fileType !== 'certificate') ?? [];
  if (!extension || !type)
    throw new Refusal('refused', [{ path: 'multipartFile', code: 'file.type', severity: 'error' }]);
  await context.db.transaction(async (tx) => {
    const order = await lockOrder(tx, policyId);
    if (hasEnded(order)) throw wrongState(order);
    if ((await tx.$count(orderFiles, eq(orderFiles.orderId, policyId))) >= MOST_FILES)
      throw new Refusal('refused', TOO_MANY);
    const fileId = await storeFile(tx, {
      name: nameOf(fileName, fileType, extension),
      type,
      bytes,
    });
    await tx.insert(orderFiles).values({ fileId, orderId: policyId, fileType });
    if (fileType === 'stamped' && order.status === 'awaiting-upload')
      await sendToInsurer(context, tx, order, {
        openGates: order.openGates.filter((gate) => gate !== 'stamp'),
      });
  });
  await tryUnderwriting(context, policyId);
  return filesOf(context, policyId);
};

export const describeFiles: Handler<typeof listOrderFiles> = async (context, { policyId }) => {
  const { status } = await findOrder(context.db, policyId);
  const all = await filesOf(context, policyId);
  return FILE_TYPES.map((fileType) => ({
    fileType,
    isAwaited: fileType === 'stamped' && status === 'awaiting-upload',
    files: all.filter((file) => file.fileType === fileType),
  }));
};

/** The one that is named, or else all that are not final. */
export async function removeFiles(
  context: Context,
  { policyId, fileId }: OrderKey & { fileId?: string },
): Promise<OrderFile[]> {
  await context.db.transaction(async (tx) => {
    await lockOrder(tx, policyId);
    const isMeant = and(
      eq(orderFiles.orderId, policyId),
      fileId ? eq(orderFiles.fileId, fileId) : undefined,
      not(sql`(${IS_FINAL})`),
    );
    const removed = (await tx.delete(orderFiles).where(isMeant).returning()).map(
      (file) => file.fileId,
    );
    if (fileId && removed.length === 0)
      throw new Refusal('wrongState', {
        zh: '该文件已提交或已删除，不能删除',
        en: 'This file has been handed in, or is gone already.',
      });
    await tx.delete(files).where(inArray(files.id, removed));
  });
  return filesOf(context, policyId);
}

export const handInSupplements: Handler<typeof submitSupplements> = async (
  context,
  { policyId },
) => {
  const isWaiting = and(
    eq(orderFiles.orderId, policyId),
    eq(orderFiles.fileType, 'supplement'),
    isNull(orderFiles.submittedAt),
  );
  const handed = await context.db
    .update(orderFiles)
    .set({ submittedAt: context.now() })
    .where(isWaiting)
    .returning();
  if (handed.length === 0)
    throw new Refusal('refused', { zh: '请先上传补充材料', en: 'Upload a supplement first.' });
  return filesOf(context, policyId);
};

export const zipFiles: Handler<typeof zipOrderFiles> = async (context, { policyId }) => {
  const all = await filesOf(context, policyId);
  if (all.length === 0)
    throw new Refusal('notFound', { zh: '还没有上传任何文件', en: 'No file has been uploaded.' });
  return zipOf(
    policyId,
    await Promise.all(all.map(({ fileId }) => readStoredFile(context.db, fileId))),
  );
};
