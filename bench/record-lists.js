import { createDatabase, query } from '../apps/server/src/testing/databases.js';
import {
  endorse,
  membersOf,
  ok,
  place,
  policyOf,
  staff,
} from '../apps/server/src/testing/portal.js';
import { startPostgres } from '../scripts/postgres.js';
import { heading, race, report } from './measure.js';
import { startSelling } from './seller.js';

const PEOPLE = staff(20);
const [LEAVER] = PEOPLE;
const LISTS = {
  quotations: '/api/salSimpleQuotation/queryList',
  orders: '/api/authorization/queryOrderPage',
  policies: '/api/authorization/queryPolicyPage',
  endorsements: '/api/authorization/queryBatchPage',
};

/** SQL that copies the rows of `table` for each `n` up to `count`, with some columns changed. */
const copy = (table, where, count, changes, step = 1) => `
  insert into ${table} select copied.* from generate_series(1, ${count}, ${step}) as n,
    ${table} as model,
    jsonb_populate_record(model, jsonb_build_object(${Object.entries(changes).map(
      ([column, value]) => `'${column}', ${value}`,
    )})) as copied where model.${where}`;

/**
 * One real policy of twenty people, copied until `insured` people are covered, with a quotation and
 * an endorsement to every ten policies. All belong to one seller, and the real ones are the oldest.
 */
async function seed(url, { server, seller, groupOrder }, insured) {
  const order = await groupOrder(PEOPLE);
  const quotation = await place(server, order, '/api/salSimpleQuotation/saveQuotation');
  const { policyId, policyNo } = await policyOf(server, order);
  const [{ memberId }] = await membersOf(seller, policyNo);
  const change = { policyNo, effectiveDate: order.salPolicy.endDate, leaverIds: [memberId] };
  const endorsement = await endorse(server, seller, change);

  const count = insured / PEOPLE.length - 1;
  const id = (kind) => `md5('${kind}' || n)`;
  const ofOrder = (kind) => ({
    id: id(kind),
    created_at: `model.created_at + n * interval '1 minute'`,
    holder: `model.holder || jsonb_build_object('idNumber', 'C' || n, 'name', '示例' || n)`,
  });
  const person = {
    order_id: id('order'),
    id_number: `(310000000000000000 + n * 20 + model.position)::text`,
    name: `model.name || n`,
  };
  const renumbered = (column) => `replace(model.${column}::text, '310104', n::text || 'N')::jsonb`;
  const policy = { id: id('policy'), order_id: id('order'), policy_no: `'P' || n`, link_code: 'n' };
  const ofPolicy = `order_id = '${policyId}'`;
  const draft = { ...ofOrder('quotation'), draft: renumbered('draft') };
  const changed = {
    ...ofOrder('change'),
    endorsed_policy_id: id('policy'),
    change: renumbered('change'),
  };
  const statements = [
    copy('orders', `id = '${policyId}'`, count, ofOrder('order')),
    copy('policies', ofPolicy, count, policy),
    copy('order_insured', ofPolicy, count, person),
    copy('policy_insured', ofPolicy, count, { ...person, policy_id: id('policy') }),
    copy('orders', `id = '${quotation.policyId}'`, count, draft, 10),
    copy('orders', `id = '${endorsement.policyId}'`, count, changed, 10),
  ];
  // With foreign keys unchecked, the tables can be filled at once.
  await Promise.all(
    statements.map((one) => query(url, `set session_replication_role = replica; ${one}`)),
  );
  await query(url, 'vacuum analyze');
  const [counted] = await query(url, 'select count(*)::int from policy_insured');
  if (counted.count !== insured) throw new Error(`${counted.count} people are insured.`);
}

const listing =
  ({ seller }, path, filter, expected) =>
  async () => {
    const { items } = await ok(seller.ask(path, filter));
    if (items.length !== expected) throw new Error(`${path} found ${items.length}.`);
  };

heading('Lists at 1,000,000 insured people against 10,000, over HTTP, on PostgreSQL');
const postgres = await startPostgres();
const sites = [];
try {
  for (const insured of [10_000, 1_000_000]) {
    const url = await createDatabase(postgres.url);
    sites.push(await startSelling(url));
    await seed(url, sites.at(-1), insured);
  }
  for (const [kind, path] of Object.entries(LISTS))
    for (const [what, filter, expected] of [
      ['a page', {}, 20],
      ['an ID search', { search: LEAVER.idNumber }, 1],
    ]) {
      const [few, many] = sites.map((site) => listing(site, path, filter, expected));
      const ms = await race({ few, many });
      const times = `${ms.many.toFixed(1)} ms against ${ms.few.toFixed(1)}`;
      report(`${what} of ${kind}, ${times}`, ms.many / ms.few, 2);
    }
} finally {
  for (const site of sites) await site.stop();
  await postgres.stop();
}
