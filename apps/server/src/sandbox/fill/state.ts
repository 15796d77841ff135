import { sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { Refusal } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import { orders } from '../../sales/orders/tables';
import { behaviourOf } from '../switches';
import { sandboxFill } from '../tables';

const AFRESH = say(
  '要从头开始，请停止服务器，删除数据目录（默认为 .data）或换一个空数据库，再重新启动。',
  'To start afresh, stop the server, delete its data folder (.data unless set) or give it an empty database, and start it again.',
);

/** Why a sandbox cannot be filled, in each state but `empty`. */
export const STATE_WORDS = {
  running: say('正在生成示例业务，请稍候。', 'The sandbox is being filled. Wait a moment.'),
  done: say('三个月的示例业务已经生成。', 'The sandbox has its three months of business.'),
  interrupted: say(
    `生成中途停止，只有一部分业务。${AFRESH.zh}`,
    `Filling was interrupted, so only part of the business is there. ${AFRESH.en}`,
  ),
  'has-orders': say(
    `这里已有订单，而示例业务只能加入空的测试环境。${AFRESH.zh}`,
    `There are orders here already, and only an empty sandbox can be filled. ${AFRESH.en}`,
  ),
  troubled: say(
    '请先在“模拟故障”中把支付网关和账单设回正常。',
    'First set the gateways and their bills back to normal, at /sandbox/switches.',
  ),
};

export interface FillState {
  state: 'empty' | keyof typeof STATE_WORDS;
  percent?: number;
}

async function storedState(db: Database): Promise<FillState | undefined> {
  const { state, percent, aliveAt } = sandboxFill;
  const isDead = sql`${state} = 'running' and ${aliveAt} < now() - interval '30 s'`;
  const [stored] = await db
    .select({
      percent,
      state: sql<FillState['state']>`case when ${isDead} then 'interrupted' else ${state} end`,
    })
    .from(sandboxFill);
  return stored;
}

export const isFilling = async (db: Database) => (await storedState(db))?.state === 'running';

export async function fillState(db: Database): Promise<FillState> {
  // Before the fill's own row is looked for, so that its orders are never taken for someone else's.
  const [order] = await db.select({ id: orders.id }).from(orders).limit(1);
  const stored = await storedState(db);
  if (stored) return stored;
  if (order) return { state: 'has-orders' };
  const switches = [await behaviourOf(db, 'gateway'), await behaviourOf(db, 'bill')];
  return { state: switches.every((one) => one === 'normal') ? 'empty' : 'troubled' };
}

/** Of all who ask, on any server, one gets to fill. */
export async function claimFill(db: Database): Promise<void> {
  const { state } = await fillState(db);
  if (state !== 'empty') throw new Refusal('wrongState', STATE_WORDS[state]);
  const [won] = await db
    .insert(sandboxFill)
    .values({ state: 'running' })
    .onConflictDoNothing()
    .returning();
  if (!won) throw new Refusal('wrongState', STATE_WORDS.running);
}

export async function noteFill(
  db: Database,
  news: Partial<typeof sandboxFill.$inferSelect>,
): Promise<void> {
  await db.update(sandboxFill).set({ ...news, aliveAt: sql`now()` });
}
