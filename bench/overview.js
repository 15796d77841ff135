import { readFile } from 'node:fs/promises';
import { createDatabase, query } from '../apps/server/src/testing/databases.js';
import { logIn, ok } from '../apps/server/src/testing/portal.js';
import { startPostgres } from '../scripts/postgres.js';
import { fillBook } from './book.js';
import { heading, race, report } from './measure.js';
import { startSelling } from './seller.js';

const SIZES = [10_000, Number(process.env.INSURED ?? 1_000_000)];
const PATH = '/api/office/queryOverview';
const MIGRATION = new URL('../apps/server/migrations/0013_totals.sql', import.meta.url);
const [CHANNELS, PRODUCTS] = [20, 10];

const drawn = (salt, count) => `abs(hashtext('${salt}' || id) % ${count})`;

/** The totals have a row for each day, channel and product, so the months that are read get many of each. */
const spread = (codes) => `
  insert into channels (id, seller_id, name, allowed_origins, webhook_secret, key_hash)
    select n, 'demo', 'Channel ' || n, '{}', '', n from generate_series(1, ${CHANNELS - 1}) as n;
  update orders set
    channel_id = case when channel_id is not null then coalesce(nullif(${drawn('channel', CHANNELS)}, 0)::text, channel_id) end,
    product_code = ('{${codes}}'::text[])[1 + ${drawn('product', codes.length)}]
    where created_at > now() - interval '100 days';
  update orders set end_date = (created_at + interval '1 year')::date where family <> 'travel';
  update policies set end_date = orders.end_date from orders where orders.id = order_id and family <> 'travel'`;

/** Works the totals out from the book, as the migration does. */
async function total(url, { seller }) {
  const { products } = await ok(seller.ask('/api/customer/productCode'));
  await query(url, spread(products.slice(0, PRODUCTS).map(({ productCode }) => productCode)));
  const backfill = (await readFile(MIGRATION, 'utf8')).split('--> statement-breakpoint').at(-1);
  await query(
    url,
    `truncate daily_totals, monthly_dues; ${backfill}
    insert into monthly_dues select month, earner, sum(earner_fen), true from statement_lines group by 1, 2`,
  );
  await query(url, 'vacuum analyze');
}

heading(
  `The overview at ${SIZES[1].toLocaleString('en')} insured people against 10,000, over HTTP, on PostgreSQL`,
);
const postgres = await startPostgres();
const sites = [];
try {
  for (const insured of SIZES) {
    const url = await createDatabase(postgres.url);
    sites.push(await startSelling(url));
    await fillBook(url, sites.at(-1), insured);
    await total(url, sites.at(-1));
  }
  const roles = { 'an operator': 'operator', 'a seller': 'demo', 'a channel': 'vasco' };
  for (const [role, name] of Object.entries(roles)) {
    const [few, many] = await Promise.all(sites.map(({ server }) => logIn(server, name)));
    // The last whole month, which has the most to add up.
    const [, month] = (await ok(many.ask(PATH, {}))).months;
    const open = ({ ask }) => ok(ask(PATH, { month }));
    const { policies } = (await open(many)).figures;
    const ms = await race({ few: () => open(few), many: () => open(many) });
    const times = `${ms.many.toFixed(1)} ms against ${ms.few.toFixed(1)}`;
    report(`a month of ${policies} policies as ${role}, ${times}`, ms.many / ms.few, 3);
  }
} finally {
  for (const site of sites) await site.stop();
  await postgres.stop();
}
