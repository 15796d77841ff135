import { eq, sql } from 'drizzle-orm';
import type { Database } from '../platform/database/open-database';
import { prepared } from '../platform/database/prepared';
import { sandboxSwitches } from './tables';

/** The ways in which each simulated party can be told to behave. The first is how it starts. */
export const SWITCHES = {
  gateway: {
    normal: '正常 Normal',
    late: '通知晚到 30 秒 Notifies 30 s late',
    repeats: '重复通知 Notifies three times',
    silent: '不发通知 Never notifies',
    fails: '所有请求都失败 Fails every request',
    'refuses-refunds': '拒绝退款 Refuses refunds',
    'no-refund-right': '商户没有退款权限 The merchant may not refund',
    'web-only': '商户未签约扫码支付 The merchant has no contract for codes',
  },
  bill: {
    normal: '与交易一致 Agrees with the trades',
    'lacks-a-line': '少最后一笔 Lacks the day’s last line',
    'extra-line': '多一笔陌生收款 Has a stranger’s payment',
    'other-amount': '最后一笔多 1 元 Has ¥1 more in its last line',
    'repeats-a-line': '最后一笔重复 Has its last line twice',
    'cut-short': '文件不完整 Is cut short',
    late: '迟迟不出账 Is never ready',
  },
  insurer: {
    normal: '正常 Normal',
    slow: '两分钟后出单 Takes two minutes to issue',
    declines: '核保不通过 Declines at underwriting',
    'declines-late': '付款后拒绝出单 Declines after payment',
  },
  realName: {
    normal: '不模拟：没有配置服务商就不核验 Not simulated: no check, unless a provider is set',
    matches: '姓名与证件号码一致 Says that the name and the number match',
    mismatches: '姓名与证件号码不一致 Says that they do not match',
    silent: '没有回应 Gives no answer',
  },
};

export type Party = keyof typeof SWITCHES;

const switchOf = prepared((db) =>
  db
    .select()
    .from(sandboxSwitches)
    .where(eq(sandboxSwitches.party, sql.placeholder('party'))),
);

export async function behaviourOf<Name extends Party>(
  db: Database,
  party: Name,
): Promise<keyof (typeof SWITCHES)[Name]> {
  const [row] = await switchOf(db, { party });
  return (row?.behaviour ?? 'normal') as keyof (typeof SWITCHES)[Name];
}
