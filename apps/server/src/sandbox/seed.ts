import { and, eq, like } from 'drizzle-orm';
import { hashKey } from '../channels/keys';
import { listStaffMember } from '../channels/staff';
import { channels, sellers } from '../channels/tables';
import { listCompanies } from '../companies/library';
import type { Database } from '../database/open-database';
import { accountId, receiveTransfer } from '../prepaid/accounts';
import { prepaidAccounts } from '../prepaid/tables';
import { toFen } from '../pricing/money';
import type { Broker } from '../products/broker-schema';
import { hashPassword } from '../secrets/passwords';
import type { Settings } from '../startup/settings';
import { SAMPLE_COMPANIES } from './sample-companies';
import { users } from '../logins/tables';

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

async function seedPrepaid(db: Database): Promise<void> {
  const [balance, voucher] = [
    accountId('balance', SANDBOX_BALANCE.account),
    accountId('voucher', SANDBOX_VOUCHER.number),
  ];
  if (await db.$count(prepaidAccounts, eq(prepaidAccounts.id, balance))) return;
  await receiveTransfer(db, balance, toFen(100_000), 'DEMO-0000');
  await receiveTransfer(db, voucher, toFen(5_000), SANDBOX_VOUCHER.number);
  await db.insert(prepaidAccounts).values([
    {
      id: balance,
      payer: 'Demo seller',
      passwordHash: await hashPassword(SANDBOX_BALANCE.password),
    },
    { id: voucher, payer: SANDBOX_VOUCHER.payer },
  ]);
}

async function seedLogins(db: Database): Promise<void> {
  if (await db.$count(users)) return;
  const passwordHash = await hashPassword(SANDBOX_PASSWORD);
  await db.insert(users).values(SANDBOX_LOGINS.map((user) => ({ ...user, passwordHash })));
}

export async function seedSandbox(
  db: Database,
  { ownUrl }: Settings,
  { homes = [] }: Broker,
): Promise<void> {
  const { id, key, webhookSecret } = SANDBOX_CHANNEL;
  const webhookUrl = ownUrl + WEBHOOKS_PATH;
  await db
    .insert(sellers)
    .values({ id: SANDBOX_SELLER, name: 'Demo seller' })
    .onConflictDoNothing();
  await db
    .insert(channels)
    .values({
      id,
      sellerId: SANDBOX_SELLER,
      name: 'VASCO',
      allowedOrigins: ['loopback'],
      webhookUrl,
      webhookSecret,
      keyHash: hashKey(key),
    })
    .onConflictDoNothing();
  // The port may have changed since. An address that a developer has set stays.
  await db
    .update(channels)
    .set({ webhookUrl })
    .where(and(eq(channels.id, id), like(channels.webhookUrl, `%${WEBHOOKS_PATH}`)));
  for (const { channel, staffLookup } of homes) {
    await db
      .insert(channels)
      .values({
        id: channel,
        sellerId: SANDBOX_SELLER,
        name: `Sample channel ${channel}`,
        allowedOrigins: ['loopback'],
        webhookSecret,
        keyHash: hashKey(`${key}_${channel}`),
      })
      .onConflictDoNothing();
    if (staffLookup) await listStaffMember(db, { channelId: channel, ...SANDBOX_STAFF });
  }
  await seedPrepaid(db);
  await seedLogins(db);
  await listCompanies(db, 'sample', SAMPLE_COMPANIES);
}
