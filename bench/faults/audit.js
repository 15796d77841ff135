import { query } from '../../apps/server/src/testing/databases.js';

const MOVES = `(select to_account as account, amount_fen as fen from ledger
  union all select from_account, -amount_fen from ledger) as moves`;

/** What the gateways' own books say that they took and have not given back. */
const KEPT = `(select out_trade_no as id, gateway, paid_at,
    amount_fen - (select coalesce(sum(value::bigint), 0) from jsonb_each_text(refunds)) as fen
  from sandbox_trades where paid_at is not null) as kept`;

/** Each finds the rows that break one promise. */
const BREACHES = {
  'orders whose money kept is not exactly one premium for one policy, or nothing for none': `
    select id from orders where
      (select count(*) from policies where order_id = orders.id) > 1 or
      total_fen * (select count(*) from policies where order_id = orders.id) <>
        (select coalesce(sum(fen), 0) from ${KEPT} join payments using (id) where order_id = orders.id) +
        (select coalesce(sum(amount_fen), 0) from payments where order_id = orders.id and gateway is null
          and not exists (select from refunds where payment_id = payments.id and status = 'refunded'))`,
  'payments refunded more than once':
    'select payment_id from refunds group by 1 having count(*) > 1',
  'balances below nothing': `select account from ${MOVES} where account like 'balance:%' group by 1 having sum(fen) < 0`,
  'gateways whose books differ from the ledger': `
    select gateway from ${KEPT} group by 1
    having sum(fen) <> (select -coalesce(sum(fen), 0) from ${MOVES} where account = 'gateway:' || gateway)`,
};

/** How often each promise is broken. */
export async function audit(url, insurer) {
  const found = {};
  for (const [name, text] of Object.entries(BREACHES))
    found[name] = (await query(url, text)).length;
  const ours = new Set(
    (await query(url, 'select policy_no from policies')).map((row) => row.policy_no),
  );
  found['policies that the insurer issued and we do not have'] = insurer.issued.filter(
    ({ policyNo }) => !ours.has(policyNo),
  ).length;
  return found;
}

export async function totals(url) {
  const [row] = await query(
    url,
    `select (select count(*) from payments where status = 'paid') as payments,
      (select count(*) from policies) as policies, (select count(*) from refunds) as refunds`,
  );
  return row;
}
