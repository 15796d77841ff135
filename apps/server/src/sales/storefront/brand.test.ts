import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compose } from '../../platform/messages/compose';
import { hasValue } from '../../platform/sealing/keyed';
import { sandboxOutbox } from '../../sandbox/tables';
import {
  familyOrder,
  payAtCashier,
  pdfPages,
  SAVE,
  startPayment,
  waitForPolicy,
} from '../../testing/sale';
import { editedProducts, useServer } from '../../testing/test-server';

const server = useServer();

const DESK = { path: 'vasco/VFSTravelDesk', channel: '874084', colour: '#ffc93c' };
const CHINESE = /\p{Script=Han}/u;

const textAt = async (path) => (await fetch(new URL(path, server.url))).text();

let buyers = 0;

async function sale(policy, headers?) {
  const holder = { email: `buyer${++buyers}@example.com` };
  const order = await familyOrder(server, { policy, holder });
  const policyId = (await server.ask(SAVE, order, headers)).content;
  const payPage = await textAt(`/pay/${policyId}`);
  await payAtCashier((await startPayment(server, policyId)).content.payUrl);
  const { pdfUrl } = await waitForPolicy(server, policyId);
  await expect.poll(() => server.outbox(holder.email)).toHaveLength(1);
  const [mail] = await server.context.db
    .select()
    .from(sandboxOutbox)
    .where(hasValue(sandboxOutbox.recipient, holder.email));
  return { payPage, pdfUrl, mail };
}

test('a home’s brand and the buyer’s language follow the order', async () => {
  const { payPage, pdfUrl, mail } = await sale({ home: DESK.path }, { 'accept-language': 'en' });
  for (const page of [payPage, mail.html]) {
    expect(page).toContain('Qinghe Travel Desk');
    expect(page).toContain(DESK.colour);
  }
  expect(mail.subject).toBe('Your e-policy');
  expect(mail.html + mail.body).not.toMatch(CHINESE);
  for (const page of await pdfPages(pdfUrl)) expect(page).toContain('Qinghe Travel Desk');
  const [verification] = /\/v\/[\w-]+/.exec((await pdfPages(pdfUrl))[0]);
  expect(await textAt(verification)).toContain(DESK.colour);
  // Two logos, for four pages.
  expect((await textAt(pdfUrl)).match(/\/Subtype \/Image/g)).toHaveLength(2);

  const shown = await fetch(`${server.url}/sandbox/outbox/${mail.id}`);
  expect(shown.headers.get('content-security-policy')).toMatch(/^sandbox .*default-src 'none'/);
  expect(await shown.text()).toContain('src="data:image/png;base64,iVBOR');
});

test('an order with no home goes by its channel’s, and with no language gets both', async () => {
  const { mail } = await sale({ channelId: DESK.channel, home: 'gone' });
  expect(mail.subject).toBe('您的电子保单 Your e-policy');
  expect(mail.html).toContain(DESK.colour);
});

test('any other order has the broker’s brand', async () => {
  const { payPage, mail } = await sale({}, { 'accept-language': 'zh-CN' });
  expect(mail.subject).toBe('您的电子保单');
  expect(payPage + mail.html).not.toContain(DESK.colour);
  const [, logo] = /<img src="([^"]+)"/.exec(payPage);
  expect((await fetch(logo)).headers.get('content-type')).toBe('image/png');
});

test('what a letter quotes stays text', () => {
  const words = { zh: '<img src=x>', en: '<img src=x>' };
  const letter = { subject: words, body: words, facts: [[words, '<img src=x>']] };
  const { html, text } = compose(server.context, 'lin@example.com', {}, letter);
  expect(html).not.toContain('<img src=x>');
  expect(text).toContain('<img src=x>');
});

test('an insurer’s logo is no part of a product’s version, and a home may have its own privacy policy', async () => {
  const product = async () =>
    (await server.ask('/api/product/querproduct?productCode=TRAVEL-VISA')).content;
  const [{ insurerLogoUrl }, { hash }] = [
    await product(),
    server.context.catalogue.current('TRAVEL-VISA'),
  ];
  expect((await fetch(insurerLogoUrl)).status).toBe(200);

  const own = 'privacyPolicy: { zh: 服务台的说明, en: https://desk.example/privacy }';
  const edit = (text) =>
    text.replace(/^insurers:\n( .*\n)+/m, '').replace('type: jdalDesk', `$&\n    ${own}`);
  const folder = await editedProducts(edit, 'broker.yaml');
  await cp(
    join(server.context.settings.productsDir, 'travel-visa.yaml'),
    join(folder, 'travel-visa.yaml'),
  );
  await server.restart({ BAODAN_PRODUCTS_DIR: folder });
  expect((await product()).insurerLogoUrl).toBeUndefined();
  expect(server.context.catalogue.current('TRAVEL-VISA').hash).toBe(hash);

  expect(await textAt('/privacy?lang=en-us')).toContain('<h2>What we collect</h2>');
  const { homes } = JSON.parse(await textAt('/insure/config.json'));
  const { privacyUrl } = homes.find(({ path }) => path === DESK.path).brand;
  expect(await textAt(privacyUrl)).toContain('服务台的说明');
  const elsewhere = await fetch(`${privacyUrl}&lang=en-us`, { redirect: 'manual' });
  expect(elsewhere.headers.get('location')).toBe('https://desk.example/privacy');
});
