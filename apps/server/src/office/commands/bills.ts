import type { BillKey } from '@baodan/api-client/internal/office';
import { addDays, chinaDate, cleanDate, isDate } from '@baodan/validators';
import { InvalidArgumentError, Option } from 'commander';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { CommandError, type Command } from '../../platform/commands/command';
import type { Context } from '../context';
import { GATEWAYS } from '../reconciliation/bill-days';
import { describeMonth } from '../reconciliation/describe-bills';
import { importBills } from '../reconciliation/import-bills';
import { reconcileDay } from '../reconciliation/reconcile-day';
import { markDealtWith } from '../reconciliation/record-differences';
import { reportDays, sayDay, sayOpenDifferences } from '../reconciliation/report';

function readDay(text: string): string {
  if (isDate(cleanDate(text))) return cleanDate(text);
  throw new InvalidArgumentError('Give a day, such as 2027-01-10.');
}

function readMonth(text: string): string {
  if (isDate(`${text}-01`)) return text;
  throw new InvalidArgumentError('Give a month, such as 2027-01.');
}

function readNumber(text: string): number {
  if (/^#?\d{1,9}$/.test(text)) return Number(text.replace('#', ''));
  throw new InvalidArgumentError('Give its number in "bills differences".');
}

/** Fetches these days' bills from one gateway, or from each that has an account. */
export async function fetchDays(context: Context, days: string[], only?: BillKey['gateway']) {
  const gateways = only ? [only] : GATEWAYS.filter((name) => context.gateways[name]);
  if (gateways.length === 0) throw new CommandError('No merchant account is set up.');
  const keys = days.flatMap((day) => gateways.map((gateway) => ({ gateway, day })));
  for (const key of keys) await reconcileDay(context, key);
  return reportDays(context.db, keys);
}

const fetchBills: Command<Context, Partial<BillKey>> = {
  name: 'bills fetch',
  define: (command) =>
    command
      .description('fetch a day’s bills, and hold them against the books')
      .argument('[day]', 'yesterday unless given', readDay)
      .addOption(new Option('--gateway <name>', 'only this one’s').choices(GATEWAYS)),
  run: (context, { day, gateway }) =>
    fetchDays(context, [day ?? addDays(chinaDate(context.now()), -1)], gateway),
};

const importFile: Command<Context, { file: string; day?: string }> = {
  name: 'bills import',
  define: (command) =>
    command
      .description('hold a bill from the provider’s console against the books')
      .argument('<file>', 'its CSV, zip or gzip, or a workbook saved from it', (file) =>
        resolve(file),
      )
      .option('--day <day>', 'the day that it must be of', readDay),
  async run(context, { file, day }) {
    const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
      throw new CommandError(`Cannot read ${file} (${code}). Give the path of a bill.`);
    });
    return reportDays(context.db, await importBills(context, bytes, { day }));
  },
};

const list: Command<Context, { month?: string }> = {
  name: 'bills list',
  define: (command) =>
    command
      .description('list each day’s takings, refunds and fees')
      .option('--month <month>', 'the latest unless given', readMonth),
  async run(context, input) {
    const { month, days } = await describeMonth(context, input.month, 'en-us');
    return { lines: days.length > 0 ? days.map(sayDay) : [`There is no bill for ${month}.`] };
  },
};

const differences: Command<Context> = {
  name: 'bills differences',
  define: (command) => command.description('list the differences that are open'),
  async run({ db }) {
    const lines = await sayOpenDifferences(db);
    return { lines: lines.length > 0 ? lines : ['No difference is open.'] };
  },
};

const close: Command<Context, { number: number; note: string }> = {
  name: 'bills close',
  define: (command) =>
    command
      .description('mark a difference as dealt with')
      .argument('<number>', 'its number in "bills differences"', readNumber)
      .requiredOption('--note <text>', 'what was found, and what was done'),
  async run(context, { number, note }) {
    await markDealtWith(context, number, note, 'baodan');
    return { lines: [`Difference ${number} is dealt with.`] };
  },
};

export const billCommands = [fetchBills, importFile, list, differences, close];
