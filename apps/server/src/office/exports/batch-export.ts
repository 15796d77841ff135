import type { ExportProgress, ExportType, getExport, startExport } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/one';
import { linkToFile, readStoredFile, storeForNow } from '../../platform/files/store-file';
import { zipOf } from '../../platform/files/zip';
import type { FileReply, Handler } from '../../platform/http/operation';
import { Refusal } from '../../platform/http/refusal';
import type { Job } from '../../platform/jobs/job';
import { findContract } from '../../policies/policies/find-policy';
import { visiblePolicy } from '../../policies/policies/visible-policy';
import { policies } from '../../sales/cover/tables';
import { signatureOf } from '../../sellers/logins/log-in';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { logExport } from './log';
import { policyFiles } from './policy-files';
import { exportLog } from './tables';

const KEPT_SECONDS = 86_400;

export const zipPolicies: Job<Context, { id: string; language: Language }> = {
  name: 'zip-policies',
  async run(context, { id, language }) {
    const { db } = context;
    const isIt = eq(exportLog.id, id);
    const { what, subjects, fileId: finished } = await one(db.select().from(exportLog).where(isIt));
    if (finished) return;
    const [found, missing]: [FileReply[], string[]] = [[], []];
    for (const [at, policyNo] of subjects.entries()) {
      const fileIds = await policyFiles(
        context,
        await findContract(db, eq(policies.policyNo, policyNo)),
        what as ExportType,
        language,
      );
      for (const fileId of fileIds) found.push(await readStoredFile(db, fileId));
      if (fileIds.length === 0) missing.push(policyNo);
      await db
        .update(exportLog)
        .set({ done: at + 1, missing })
        .where(isIt);
    }
    await db
      .update(exportLog)
      .set({ fileId: await storeForNow(context, zipOf(what, found), KEPT_SECONDS) })
      .where(isIt);
  },
};

const progressOf = (
  context: Context,
  { id, done, subjects, missing, fileId }: typeof exportLog.$inferSelect,
): ExportProgress => ({
  ...{ exportId: id, done, total: subjects.length, missing },
  url: fileId ? linkToFile(context, fileId) : undefined,
});

export const start: Handler<Context, typeof startExport> = async (
  context,
  { type, policyNos },
  caller,
) => {
  const viewer = await staffOf(context, caller);
  for (const policyNo of policyNos) await visiblePolicy(context, { policyNo }, caller);
  return context.db.transaction(async (tx) => {
    const entry = await logExport({ ...context, db: tx }, viewer, type, [...new Set(policyNos)]);
    await context.queue.enqueue(tx, zipPolicies, { id: entry.id, language: caller.language });
    return progressOf(context, entry);
  });
};

export const progress: Handler<Context, typeof getExport> = async (
  context,
  { exportId },
  caller,
) => {
  const isOwn = eq(exportLog.by, signatureOf(await staffOf(context, caller)));
  const [entry] = await context.db
    .select()
    .from(exportLog)
    .where(and(eq(exportLog.id, exportId), isOwn));
  if (!entry)
    throw new Refusal('notFound', { zh: '未找到该导出任务', en: 'This export was not found.' });
  return progressOf(context, entry);
};
