import {
  FILE_TYPES,
  type FileType,
  type listOrderFiles,
  type OrderFile,
  type uploadOrderFile,
} from '@baodan/api-client';
import { cleanText } from '@baodan/validators';
import { asc, eq } from 'drizzle-orm';
import type { Context } from '../context';
import { documentTypeOf } from '../files/document-type';
import { linkToFile, storeFile } from '../files/store-file';
import { files } from '../files/tables';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { sendToInsurer, tryUnderwriting } from '../insurers/underwrite';
import { findOrder, lockOrder } from '../orders/find-order';
import { hasEnded, wrongState } from '../orders/states';
import { orderFiles } from '../orders/tables';

const MOST_FILES = 40;
const TOO_MANY = {
  zh: `一张订单最多 ${MOST_FILES} 个文件`,
  en: `An order takes ${MOST_FILES} files at most.`,
};

export async function filesOf(context: Context, orderId: string): Promise<OrderFile[]> {
  const found = await context.db
    .select({ fileId: files.id, name: files.name, fileType: orderFiles.fileType })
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
