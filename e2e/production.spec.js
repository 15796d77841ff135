import { delimiter, join } from 'node:path';
import { createDatabase } from '../apps/server/src/testing/databases.js';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { issued, logIn, ok, place } from '../apps/server/src/testing/portal.js';
import { startPostgres } from '../scripts/postgres.js';
import { root } from '../scripts/run.js';
import { expect, test } from './fixtures.js';
import { look, lookAllWays } from './look.js';
import { asking, Seller } from './seller.js';
import { serve } from './server.js';
import { inShell, orderInDocs, snippetsOf } from './snippets.js';

let postgres, running;
test.beforeAll(async () => void (postgres = await startPostgres()));
test.afterAll(async () => {
  await running?.stop();
  await postgres.stop();
});

/** The commands of the operations page, with this test's database, secret and products. */
async function commandsFor(url) {
  const [start, backup] = snippetsOf('docs/operations.md', 'sh', url);
  const ours = {
    'postgres://baodan:password@db.internal/baodan': await createDatabase(postgres.url),
    'postgres://baodan:password@db.internal': new URL('/', postgres.url).href.slice(0, -1),
    '/etc/baodan/products': join(root, 'apps/server/products'),
    '…': 'a-secret-of-at-least-32-characters',
  };
  return [start, ...backup.split('\n\n')].map((script) =>
    Object.entries(ours).reduce((text, [from, to]) => text.replace(from, to), script),
  );
}

const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

test('a broker starts in production, sells, uploads an invoice, and restores a backup', async ({
  page,
}, info) => {
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const [start, dump, restore, reconcile] = await commandsFor(url);
  const shell = {
    folder: info.outputPath(),
    env: { PORT, PATH: postgres.bin + delimiter + process.env.PATH },
  };
  async function runAndServe(script) {
    const printed = await inShell(shell, `${script}\nenv`);
    const exported = printed.matchAll(/^(BAODAN_\w+|DATABASE_URL)=(.*)$/gm);
    for (const [, name, value] of exported) shell.env[name] = value;
    running = await serve(shell.env);
    expect(running.output).toContain('running in production');
    return printed;
  }
  await runAndServe(start.replace(/^baodan serve$/m, ''));

  const added = await inShell(
    shell,
    `baodan sellers add zhou --name Zhou
    baodan channels add 39726 --seller zhou --origin https://shop.example
    baodan vouchers add V-1 210 --payer 林晓棠
    baodan logins add desk --operator`,
  );
  const password = added.trim().split(' ').at(-1);
  const server = asking({ url });
  const { policyId, ask } = await place(
    server,
    await orderInDocs(server),
    '/api/policy/saveTravelOrder',
  );
  await ok(server.ask('/api/policy/evidencePolicy', { policyId, evidenceNum: 'V-1' }));
  const { policyNo } = await issued(server, policyId, 250);
  const desk = await logIn(server, 'desk', password);
  const operate = (name, more) =>
    ok(desk.ask(`/api/authorization/policyOperation/${name}`, { policyNo, ...more }));
  await operate('applyInvoice', { invoiceType: 'ordinary' });

  const seller = new Seller(page, { url });
  await seller.open('operator');
  await seller.logIn('desk', password);
  await expect(page.getByRole('row', { name: policyNo })).toContainText('¥210.00');
  await lookAllWays(page, 'operator-invoices');
  const invoice = Buffer.from('%PDF-1.4 A made-up invoice.');
  await seller.give('上传发票', {
    name: 'dzfp_26442000000012345678_20260314093015.pdf',
    mimeType: 'application/pdf',
    buffer: invoice,
  });
  await expect(page.getByRole('dialog')).toContainText('dzfp_2644');
  await page.setViewportSize({ width: 390, height: 844 });
  await look(page, 'operator-invoice-chosen');
  await seller.press('交给客户');
  await expect(page.getByRole('row', { name: policyNo })).toBeHidden();
  const policyPdf = async () => bytesAt((await ok(ask('/api/policy/queryPolicyResult'))).pdfUrl);
  const policy = await policyPdf();
  expect(policy.subarray(0, 5).toString()).toBe('%PDF-');

  await inShell(shell, dump);
  await running.stop();
  expect(await runAndServe(restore)).toContain('Trails: 1 intact, 0 failed.');
  expect(shell.env.DATABASE_URL).toMatch(/\/restored$/);
  await inShell(shell, reconcile);
  expect((await policyPdf()).equals(policy)).toBe(true);
  expect(await bytesAt(await operate('exportInvoice'))).toEqual(invoice);
});
