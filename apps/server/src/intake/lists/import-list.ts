import type { getRejectedRows, ListUpload, parseList } from '@baodan/api-client';
import { checkDate, listErrors } from '@baodan/validators';
import { LIST_COLUMNS, type Column } from '@baodan/validators/lists';
import type { Caller, Handler } from '../../platform/http/operation';
import { invalidAt, Refusal, refuseIfAny } from '../../platform/http/refusal';
import type { Context } from '../context';
import { listRules } from './list-rules';
import type { ListTask } from './list-tasks';
import type { Outcome } from '../../platform/sheets/unreadable';

function readColumns(text: string): (Column | null)[] {
  const names = text.split(',').map((name) => name.trim());
  const columns = names.map((name) => LIST_COLUMNS.find((column) => column === name) ?? null);
  const isWrong = names.some((name, at) => name && (!columns[at] || names.indexOf(name) < at));
  if (isWrong) throw new Refusal('refused', [invalidAt('columns')]);
  return columns;
}

async function taskOf(
  context: Context,
  upload: ListUpload,
  { language }: Caller,
): Promise<ListTask> {
  const { multipartFile, startDate = '', sheet, columns } = upload;
  refuseIfAny(listErrors('', { startDate: checkDate(startDate) }));
  const rules = listRules(context, upload, language);
  if (columns) rules.options.columns = readColumns(columns);
  return { bytes: new Uint8Array(await multipartFile.arrayBuffer()), rules, sheet };
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if ('value' in outcome) return outcome.value;
  const { problem, ...content } = outcome;
  throw new Refusal('refused', [{ ...problem, path: 'multipartFile' }], { content });
}

export const importList: Handler<Context, typeof parseList> = async (context, upload, caller) =>
  valueOf(await context.listWorkers.run('parse', await taskOf(context, upload, caller)));

export const exportRejectedRows: Handler<Context, typeof getRejectedRows> = async (
  context,
  upload,
  caller,
) => valueOf(await context.listWorkers.run('reject', await taskOf(context, upload, caller)));
