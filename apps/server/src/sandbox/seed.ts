import { SELLING_WAYS } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import type { Broker } from '../catalogue/products/broker-schema';
import { listCompanies } from '../intake/companies/library';
import { readRates, toRate } from '../money/commission/rates';
import { storeRate } from '../money/commission/set-rate';
import {
  accountId,
  accountOfChannel,
  openAccount,
  receiveTransfer,
} from '../money/prepaid/accounts';
import { prepaidAccounts } from '../money/prepaid/tables';
import type { Database } from '../platform/database/open-database';
import { toFen } from '../platform/money';
import { sha256 } from '../platform/secrets/sha256';
import { hashPassword } from '../platform/secrets/passwords';
import type { Settings } from '../platform/settings/settings';
import { addChannel, changeChannel, findChannel } from '../sellers/channels/channels';
import { addSeller } from '../sellers/channels/sellers';
import { listStaffMember } from '../sellers/channels/staff';
import { users } from '../sellers/logins/tables';
import { addUser } from '../sellers/logins/users';
import { SAMPLE_COMPANIES } from './sample-companies';

export const SANDBOX_SELLER = 'demo';
export const WEBHOOKS_PATH = '/sandbox/webhooks';

// Nothing that these open is real, and the start page shows them.
export const SANDBOX_CHANNEL = {
  id: '39726',
  key: 'bdk_sandbox',
  webhookSecret: `whsec_${Buffer.from('the-sandbox-webhook-secret').toString('base64')}`,
};

export const SANDBOX_PASSWORD = 'demo-password';
const SANDBOX_LOGINS = [
  { loginName: SANDBOX_SELLER, sellerId: SANDBOX_SELLER },
  { loginName: 'vasco', channelId: SANDBOX_CHANNEL.id },
  { loginName: 'operator' },
];
export const SANDBOX_BALANCE = { account: 'demo', password: SANDBOX_PASSWORD };
export const SANDBOX_STAFF = { staffNo: 'V1001', name: '许知行', office: '上海 Shanghai' };
export const SANDBOX_VOUCHER = { number: 'DEMO-0001', payer: '林晓棠' };

async function seedPrepaid(db: Database, now: Date): Promise<void> {
  const [balance, voucher] = [
    accountId('balance', SANDBOX_BALANCE.account),
    accountId('voucher', SANDBOX_VOUCHER.number),
  ];
  if (await db.$count(prepaidAccounts, eq(prepaidAccounts.id, balance))) return;
  await receiveTransfer(db, balance, toFen(100_000), 'DEMO-0000', now);
  await receiveTransfer(db, voucher, toFen(5_000), SANDBOX_VOUCHER.number, now);
  await openAccount(db, { id: voucher, payer: SANDBOX_VOUCHER.payer });
  const passwordHash = await hashPassword(SANDBOX_BALANCE.password);
  await openAccount(db, {
    id: balance,
    payer: 'Demo seller',
    sellerId: SANDBOX_SELLER,
    passwordHash,
  });
}

/** Also for a sandbox whose channel is older than its account. */
async function seedPartnerAccount(db: Database, channelId: string, now: Date): Promise<void> {
  if (await accountOfChannel(db, channelId)) return;
  const id = accountId('balance', 'vasco');
  if (!(await openAccount(db, { id, payer: 'VASCO', channelId }))) return;
  await receiveTransfer(db, id, toFen(1_000_000), 'DEMO-VASCO', now);
  await changeChannel(db, channelId, { ways: [...SELLING_WAYS] });
}

/** Also for a sandbox that is older than commission. */
async function seedCommission(db: Database, channelId: string): Promise<void> {
  const earner = `channel:${channelId}` as const;
  if ((await readRates(db, [earner])).length === 0)
    await storeRate(db, { earner, rate: toRate(10) });
}

/** The examples and the manual use its key, so one that was rotated out in the portal comes back. New secrets by command end that. */
async function restoreKey(db: Database): Promise<void> {
  const { id, key, webhookSecret } = SANDBOX_CHANNEL;
  const [channel, secondKeyHash] = [await findChannel(db, id), sha256(key)];
  if (channel?.webhookSecret !== webhookSecret || channel.keyHash === secondKeyHash) return;
  if (!channel.secondKeyHash) await changeChannel(db, id, { secondKeyHash });
}

async function seedLogins(db: Database): Promise<void> {
  if (await db.$count(users)) return;
  const passwordHash = await hashPassword(SANDBOX_PASSWORD);
  for (const user of SANDBOX_LOGINS) await addUser(db, { ...user, passwordHash });
}

export async function seedSandbox(
  db: Database,
  { ownUrl }: Settings,
  { homes = [] }: Broker,
  now: Date,
): Promise<void> {
  const { id, key, webhookSecret } = SANDBOX_CHANNEL;
  const webhookUrl = ownUrl + WEBHOOKS_PATH;
  await addSeller(db, { id: SANDBOX_SELLER, name: 'Demo seller' });
  await addChannel(db, {
    id,
    sellerId: SANDBOX_SELLER,
    name: 'VASCO',
    allowedOrigins: ['loopback'],
    webhookUrl,
    webhookSecret,
    keyHash: sha256(key),
  });
  // The port may have changed since. An address that a developer has set stays.
  if ((await findChannel(db, id))?.webhookUrl?.endsWith(WEBHOOKS_PATH))
    await changeChannel(db, id, { webhookUrl });
  for (const { channel, staffLookup } of homes) {
    await addChannel(db, {
      id: channel,
      sellerId: SANDBOX_SELLER,
      name: `Sample channel ${channel}`,
      allowedOrigins: ['loopback'],
      webhookSecret,
      keyHash: sha256(`${key}_${channel}`),
    });
    if (staffLookup) await listStaffMember(db, { channelId: channel, ...SANDBOX_STAFF });
  }
  await seedPrepaid(db, now);
  await seedPartnerAccount(db, id, now);
  await seedCommission(db, id);
  await restoreKey(db);
  await seedLogins(db);
  await listCompanies(db, 'sample', SAMPLE_COMPANIES);
}
