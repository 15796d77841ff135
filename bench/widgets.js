/* global document, window */
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { inDays } from '../e2e/buyer.js';
import { startProduct } from '../e2e/server.js';
import { BUDGETS, weighScripts } from '../e2e/weigh.js';
import { browserOptions } from '../scripts/chromium.js';
import { heading, median, report } from './measure.js';
import { rivalScripts } from './rivals.js';

// Lighthouse's phone: 1.6 Mbit/s, 150 ms a round trip, and a processor four times slower.
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 204_800,
  uploadThroughput: 96_000,
};
const ROUNDS = 5;

const rivals = await rivalScripts();
const product = await startProduct();
const prefill = { cover: { destinations: ['FR'], startDate: inDays(40), endDate: inDays(51) } };

const ours = (script) => `<script type="module" src="${product.url}/widgets/v1/${script}"></script>
  <baodan-checkout channel="39726" product="TRAVEL-VISA"></baodan-checkout>
  <script>document.querySelector('baodan-checkout').prefill = ${JSON.stringify(prefill)}</script>`;

// They show no price without their makers' servers, so theirs is the time until their script has run.
const theirs = (name) => `<script type="module" src="/${encodeURIComponent(name)}.js"></script>
  <script type="module">document.dispatchEvent(new Event('baodan-quote'))</script>`;

const site = createServer(({ url }, response) => {
  const name = decodeURIComponent(url.slice(1));
  const script = rivals[name.replace(/\.js$/, '')];
  if (script && name.endsWith('.js'))
    return response
      .writeHead(200, { 'content-type': 'text/javascript', 'content-encoding': 'gzip' })
      .end(gzipSync(script));
  const policy = `default-src 'self' 'unsafe-inline' 'unsafe-eval' ${product.url}`;
  response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy });
  response.end(
    `<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">${script ? theirs(name) : ours(name)}`,
  );
}).listen(0, '127.0.0.1');
await once(site, 'listening');
const browser = await chromium.launch(browserOptions());

async function visit(name, thenWaitMs) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(() => {
    window.priced = new Promise((resolve) =>
      document.addEventListener('baodan-quote', () => resolve(performance.now())),
    );
  });
  const weight = weighScripts(page);
  await page.goto(`http://127.0.0.1:${site.address().port}/${encodeURIComponent(name)}`, {
    waitUntil: 'commit',
  });
  const ms = await page.evaluate(() => window.priced);
  const firstPrice = await weight();
  await page.waitForTimeout(thenWaitMs);
  const wholeSale = await weight();
  await page.context().close();
  return { ms, firstPrice, wholeSale };
}

heading('The checkout on a slow phone, with an empty cache');
const names = [...Object.keys(BUDGETS), ...Object.keys(rivals)];
const visits = Object.fromEntries(names.map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  // The later steps fetch themselves once there is a price.
  for (const name of names)
    visits[name].push(await visit(name, round === 0 && BUDGETS[name] ? 5_000 : 0));
}
const timeOf = (name) => median(visits[name].map(({ ms }) => ms));
const rows = names.map((name) => {
  const [{ firstPrice, wholeSale }] = visits[name];
  const figures = {
    'kB at first': firstPrice,
    'kB in all': wholeSale,
    seconds: timeOf(name) / 1000,
    'over Adyen with cards': timeOf(name) / timeOf(names[2]),
  };
  return [
    name,
    Object.fromEntries(
      Object.entries(figures).map(([what, value]) => [what, Number(value.toFixed(2))]),
    ),
  ];
});
console.table(Object.fromEntries(rows));
for (const [name, budget] of Object.entries(BUDGETS)) {
  report(`${name}, kB to the first price`, visits[name][0].firstPrice, budget.firstPrice);
  report(`${name}, kB for the whole sale`, visits[name][0].wholeSale, budget.wholeSale);
}
await browser.close();
site.close();
await product.dispose();
