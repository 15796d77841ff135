import type { BillKey } from '@baodan/api-client/internal/office';
import type { Problem } from '@baodan/validators';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import type { ReadBill } from '../../intake/bills/bill';
import type { Gateway } from '../../money/payments/gateways/gateway';
import { Refusal, refused } from '../../platform/http/refusal';
import { inBoth, say, type Localized } from '../../platform/localized';
import type { Context } from '../context';
import { lastDay, PROVIDERS } from './bill-days';

const TOO_LONG = say(
  '文件的行数太多。请按天上传从商户平台下载的 CSV 或压缩包',
  'The file has too many rows. Upload the provider’s own CSV or zip, a day at a time.',
);

/** In place of words that are meant for a list of people. */
const FOR_BILLS: Partial<Record<Problem['code'], Localized>> = {
  'list.empty': say('文件是空的', 'The file is empty.'),
  'list.tooMany': TOO_LONG,
  'list.tooComplex': TOO_LONG,
};

export function accountWith({ gateways }: Context, name: GatewayName): Gateway {
  const { zh, en } = PROVIDERS[name];
  const gateway = gateways[name];
  if (!gateway) throw refused(`尚未配置${zh}商户号`, `No merchant account with ${en} is set up.`);
  return gateway;
}

export function requireOver(context: Context, day: string): void {
  if (day > lastDay(context))
    throw refused(`${day} 还没有结束，没有账单`, `${day} is not over, so it has no bill.`);
}

function requireOurs(context: Context, { gateway, merchantIds }: ReadBill): void {
  const { merchantId } = accountWith(context, gateway);
  const other = merchantIds.find((id) => id !== merchantId);
  if (other)
    throw refused(
      `这是商户 ${other} 的账单，我们的商户号是 ${merchantId}`,
      `This is the bill of merchant ${other}, and ours is ${merchantId}.`,
    );
}

function requireMeant({ gateway, days }: ReadBill, meant: Partial<BillKey>): void {
  const [is, wanted] = [PROVIDERS[gateway], PROVIDERS[meant.gateway ?? gateway]];
  if (is !== wanted)
    throw refused(
      `这是${is.zh}的账单，不是${wanted.zh}的`,
      `This is a bill of ${is.en}, not of ${wanted.en}.`,
    );
  if (!meant.day || days.length === 0 || days.includes(meant.day)) return;
  const period = [...new Set([days[0], days.at(-1)])].join(' – ');
  throw refused(
    `这是 ${period} 的账单，不是 ${meant.day} 的`,
    `This is the bill of ${period}, not of ${meant.day}.`,
  );
}

/** The bills in a file, if they are whole, ours, and what was meant. */
export async function openBills(
  context: Context,
  bytes: Uint8Array,
  meant: Partial<BillKey>,
): Promise<ReadBill[]> {
  const read = await context.listWorkers.run('readBills', { bytes, day: meant.day });
  if (!('value' in read))
    throw new Refusal(
      'refused',
      'words' in read ? read.words : (FOR_BILLS[read.problem.code] ?? inBoth(read.problem)),
    );
  for (const bill of read.value) {
    requireMeant(bill, meant);
    requireOurs(context, bill);
  }
  return read.value;
}
