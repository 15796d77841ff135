import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ok, place } from '../apps/server/src/testing/portal.js';
import { root } from '../scripts/run.js';
import { inDays } from './buyer.js';
import { expect, test } from './fixtures.js';
import { asking, Seller } from './seller.js';
import { inShell, orderInDocs, snippetsOf, soon } from './snippets.js';

// Setting a worker's option gives these tests a server of their own, which their commands change.
test.use({ editProduct: {} });

const DAY = 86_400_000;

test('the partner’s guide gives a prefilled, themed checkout @journey', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const of = (language) => snippetsOf('docs/embedding.md', language, product.url);
  const [first, ...others] = of('html');
  for (const readme of ['README.md', 'README.zh-CN.md'])
    expect(snippetsOf(readme, 'html', product.url)).toEqual([first]);
  await openPartnerPage(`${first}<script type="module">${soon(of('js')[0])}</script>`, {
    head: `<style>${of('css')}</style>`,
  });
  await expect(new Seller(page).total).toContainText('210.00');
  await expect(page.getByRole('button', { name: '立即投保' })).toHaveCSS(
    'background-color',
    'rgb(29, 78, 216)',
  );

  for (const html of others) {
    await openPartnerPage(html);
    await expect(
      page
        .getByRole('button', { name: /立即投保|前往投保|添加被保险人/ })
        .or(page.getByRole('link', { name: /投保/ }))
        .first(),
    ).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('the server’s page has a body that saves, and commands that run', async ({ product }) => {
  const server = asking(product);
  const order = await orderInDocs(server);
  expect(await server.ask('/api/policy/saveTravelOrder', order)).toMatchObject({
    returnCode: '00',
  });

  const run = (page) => inShell(product, snippetsOf(page, 'sh', product.url).join('\n'));
  expect(await run('docs/server.md')).toContain('u=zhou');
  expect(JSON.parse(await run('docs/embedding.md')).returnCode).toBe('00');
  await copyFile(
    join(root, 'apps/server/src/testing/lists/clean.xlsx'),
    join(product.folder, 'staff.xlsx'),
  );
  expect(JSON.parse(await run('docs/lists.md')).content.rows.length).toBeGreaterThan(0);
  await writeFile(join(product.folder, 'companies.csv'), snippetsOf('docs/companies.md', 'csv')[0]);
  expect(await run('docs/companies.md')).toContain('1');
});

test('a script pays at the cashier, and the partner’s code verifies the webhook', async ({
  product,
}) => {
  const partner = createServer().listen(0, '127.0.0.1');
  await once(partner, 'listening');
  const hook = `http://127.0.0.1:${partner.address().port}/`;
  const added = await product.baodan(
    ...`channels add hooked --seller demo --origin https://shop.example --webhook ${hook}`.split(
      ' ',
    ),
  );
  const server = asking(product);
  const order = await orderInDocs(server);
  order.salPolicy.channelId = 'hooked';
  const { policyId } = await place(server, order, '/api/policy/saveTravelOrder');
  const { payUrl } = await ok(server.ask('/api/pay/icyPay', { policyId, payMethod: '3' }));

  const heard = once(partner, 'request');
  await inShell({ ...product, env: { PAY_URL: payUrl } }, snippetsOf('docs/gateways.md', 'sh')[0]);
  const [request, response] = await heard;
  const given = {
    secret: /whsec_\S+/.exec(added.stdout)[0],
    headers: request.headers,
    rawBody: await text(request),
  };
  response.end();
  partner.close();

  const verify = (changes) => {
    const input = `const { secret, headers, rawBody } = ${JSON.stringify({ ...given, ...changes })};
      ${snippetsOf('docs/embedding.md', 'js')[1]}
      process.stdout.write(data.policyId);`;
    return execFileSync(process.execPath, ['--input-type=module'], {
      input,
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  };
  expect(verify()).toBe(policyId);
  expect(() => verify({ rawBody: given.rawBody.replace('210', '1') })).toThrow(
    'No matching signature',
  );
});

test('the partner API’s page leads from nothing to a policy, with curl', async ({ product }) => {
  const [offer, order, change] = snippetsOf('docs/partner-api.md', 'sh', product.url);
  expect(await inShell(product, offer + order)).toContain('emerald ¥210');
  // The same order again, which a slow machine has issued by now.
  const functions = offer.split('\n\n')[0];
  const run = (commands) => inShell(product, `${functions}\n${commands}`);
  await expect.poll(async () => JSON.parse(await run(order)).status).toBe('issued');
  expect(await run(change)).toMatch(/^\{"difference":[1-9]\d*\}\{"refund":210,/);
});

test('a sandbox is restored from a copy of its folder', async ({ product }) => {
  await product.baodan('vouchers', 'add', 'KEPT-1', '588', '--payer', '林晓棠');
  await product.restart({
    meanwhile: () => inShell(product, snippetsOf('docs/operations.md', 'sh').at(-1)),
  });
  expect((await product.baodan('balances', 'list')).stdout).toContain('KEPT-1');
});

test('the product in the guide passes its check and is priced', async ({ product }) => {
  const file = join(product.env.BAODAN_PRODUCTS_DIR, 'campus.yaml');
  await writeFile(file, snippetsOf('docs/products.md', 'yaml')[0]);
  await product.baodan('products', 'check', file);
  await product.restart();
  const startDate = inDays(3);
  const nextYear = new Date(startDate).setUTCFullYear(Number(startDate.slice(0, 4)) + 1);
  const { content } = await asking(product).ask('/api/premium/calPremiumTrial', {
    ...{ productCode: 'CAMPUS', planCode: 'basic', startDate },
    endDate: new Date(nextYear - DAY).toISOString().slice(0, 10),
    salInsuredList: [{ birthDate: inDays(-10 * 365) }, { birthDate: inDays(-20 * 365) }],
  });
  expect(content.totalPremium).toBe(120 + 90);
});
