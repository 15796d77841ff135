// The work that is done away from the server's own thread. See `workers.ts`.
import type { ParsedList } from '@baodan/api-client';
import { readWorkbook, type WorkbookList } from '@baodan/validators/lists';
import type { FileReply } from '../../platform/http/operation';
import type { ListRules } from './list-rules';
import { openWorkbook } from '../../platform/sheets/open-workbook';
import { toParsedList } from './parsed-list';
import { rejectedRowsWorkbook } from './rejected-rows';
import { Unreadable, type Outcome } from '../../platform/sheets/unreadable';

export { exportAddresses, readAddresses } from '../addresses/sheet-tasks';
export { readBills } from '../bills/read-bills';

export interface ListTask {
  bytes: Uint8Array;
  rules: ListRules;
  sheet: string | undefined;
}

async function read<Value>(
  { bytes, rules, sheet }: ListTask,
  answer: (list: WorkbookList) => Value,
): Promise<Outcome<Value>> {
  try {
    const sheets = await openWorkbook(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const list = readWorkbook(sheets, { ...rules.options, sheet });
    return list.problem
      ? { ...list, rows: undefined, problem: list.problem }
      : { value: answer(list) };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}

export const parse = (task: ListTask): Promise<Outcome<ParsedList>> =>
  read(task, (list) => toParsedList(list, task.rules));

export const reject = (task: ListTask): Promise<Outcome<FileReply>> =>
  read(task, ({ rows }) => rejectedRowsWorkbook(rows, task.rules));
