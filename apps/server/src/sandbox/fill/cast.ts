import { SELLING_WAYS } from '@baodan/api-client';
import { accountId, openAccount } from '../../money/prepaid/accounts';
import { hashPassword } from '../../platform/secrets/passwords';
import { sha256 } from '../../platform/secrets/sha256';
import { addChannel, changeChannel, findChannel } from '../../sellers/channels/channels';
import { newWebhookSecret } from '../../sellers/channels/keys';
import { addSeller, findSeller, setSeller } from '../../sellers/channels/sellers';
import { listStaffMember } from '../../sellers/channels/staff';
import { addUser } from '../../sellers/logins/users';
import type { Context } from '../context';
import { SANDBOX_CHANNEL, SANDBOX_PASSWORD, SANDBOX_SELLER, SANDBOX_STAFF } from '../seed';

// All made up. Each one's login and prepaid account have the same name, and the sandbox's password.

const ZHOU = { id: 'zhou', name: '周砚秋' };
const GU = { id: 'gu', name: '顾南枝' };
export const SELLERS = [SANDBOX_SELLER, ZHOU.id, GU.id] as const;

const channel = (id: string, login: string, name: string, sellerId: string) => ({
  ...{ id, login, name, sellerId },
  key: `${SANDBOX_CHANNEL.key}_${id}`,
});
export const JDAL = channel('869929', 'jdal', 'jdal', SANDBOX_SELLER);
export const FLIGHTS = channel('520131', 'flights', '示例机票', ZHOU.id);

export const STAFF = [
  SANDBOX_STAFF,
  { staffNo: 'V1002', name: '何清远', office: '北京 Beijing' },
  { staffNo: 'V1003', name: '陈映雪', office: '广州 Guangzhou' },
  { staffNo: 'V1004', name: '刘景行', office: '成都 Chengdu' },
];

export const NEW_LOGINS = [ZHOU.id, GU.id, JDAL.login, FLIGHTS.login];

/** What a developer has made or named stays as it is. */
export async function addCast(context: Context): Promise<void> {
  const { db, now } = context;
  const [passwordHash, createdAt] = [await hashPassword(SANDBOX_PASSWORD), now()];
  if ((await findSeller(context, SANDBOX_SELLER))?.name === 'Demo seller')
    await setSeller(context, { sellerId: SANDBOX_SELLER, name: '沈望舒' });
  for (const { id, name } of [ZHOU, GU]) {
    if (!(await addSeller(db, { id, name, createdAt }))) continue;
    await addUser(db, { loginName: id, sellerId: id, passwordHash, createdAt });
    await openAccount(db, {
      id: accountId('balance', id),
      payer: name,
      sellerId: id,
      passwordHash,
      createdAt,
    });
  }
  for (const { id, login, name, sellerId, key } of [JDAL, FLIGHTS]) {
    if ((await findChannel(db, id))?.name === `Sample channel ${id}`)
      await changeChannel(db, id, { name });
    await addChannel(db, {
      ...{ id, name, sellerId, createdAt, allowedOrigins: ['loopback'], ways: [...SELLING_WAYS] },
      ...{ keyHash: sha256(key), webhookSecret: newWebhookSecret() },
    });
    await addUser(db, { loginName: login, channelId: id, passwordHash, createdAt });
  }
  await openAccount(db, {
    id: accountId('balance', FLIGHTS.login),
    payer: FLIGHTS.name,
    channelId: FLIGHTS.id,
    createdAt,
  });
  for (const { channel: id, title } of context.catalogue.broker.homes ?? [])
    if (title && (await findChannel(db, id))?.name === `Sample channel ${id}`)
      await changeChannel(db, id, { name: title.zh });
  for (const member of STAFF)
    await listStaffMember(db, { channelId: SANDBOX_CHANNEL.id, ...member });
}
