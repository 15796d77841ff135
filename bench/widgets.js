/* global document, window, requestAnimationFrame */
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { acceptOffer, Buyer, FAMILY, inDays } from '../e2e/buyer.js';
import { holdView, takenOver } from '../e2e/hold-view.js';
import { startProduct } from '../e2e/server.js';
import { weighScripts } from '../e2e/weigh.js';
import { browserOptions } from '../scripts/chromium.js';
import { heading, median, report } from './measure.js';
import { slowPhone } from './phone.js';
import { rivalScripts } from './rivals.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);

/** In gzipped kB. */
const TARGETS = {
  'baodan.js': { form: 140, sale: 204 },
  'baodan.slim.js': { form: 80, sale: 145, offer: 50 },
};

const rivals = await rivalScripts();
const [ADYEN] = Object.keys(rivals);
const product = await startProduct();
const cover = { destinations: ['FR'], startDate: inDays(40), endDate: inDays(51) };
const PREFILLS = { checkout: { cover }, offer: { cover, insured: [FAMILY[0]] } };

const ours = (
  script,
  tag,
) => `<script type="module" src="${product.url}/widgets/v1/${script}"></script>
  <baodan-${tag} channel="39726" product="TRAVEL-VISA"></baodan-${tag}>
  <script>document.querySelector('[product]').prefill = ${JSON.stringify(PREFILLS[tag])}</script>`;

// They show no price without their makers' servers, so theirs is the time until their script has run.
const theirs = (name) => `<script type="module" src="/${encodeURIComponent(name)}.js"></script>
  <script type="module">window.ranAt = performance.now()</script>`;

const site = createServer(({ url }, response) => {
  const [name, tag] = url.slice(1).split('?').map(decodeURIComponent);
  const script = rivals[name.replace(/\.js$/, '')];
  if (script && name.endsWith('.js'))
    return response
      .writeHead(200, { 'content-type': 'text/javascript', 'content-encoding': 'gzip' })
      .end(gzipSync(script));
  const policy = `default-src 'self' 'unsafe-inline' 'unsafe-eval' ${product.url}`;
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy,
  });
  response.end(
    `<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">${script ? theirs(name) : ours(name, tag)}`,
  );
}).listen(0, '127.0.0.1');
await once(site, 'listening');
const browser = await chromium.launch(browserOptions());

const open = (page, name, tag = '') =>
  page.goto(`http://127.0.0.1:${site.address().port}/${encodeURIComponent(name)}?${tag}`, {
    waitUntil: 'commit',
  });

/** The checkout's total, or the offer's. */
const TOTAL = '[part=premium-bar] [part=price], [aria-live] > [part=price]';

/** Runs in the page. Each time is taken once the frame that shows it has been drawn. */
function watchFrames(total) {
  const root = () => document.querySelector('[product]')?.shadowRoot;
  const drawn = (isShown) =>
    new Promise((resolve) => {
      const look = () =>
        isShown() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      look();
    });
  const hasPrice = (within) => /\d/.test(within?.querySelector(total)?.textContent);
  window.times = Promise.all([
    drawn(() => hasPrice(root())),
    drawn(() => hasPrice(root()?.querySelector('.view:only-child'))),
  ]);
}

async function timeOurs(script, tag) {
  const page = await slowPhone(browser);
  await page.addInitScript(watchFrames, TOTAL);
  await open(page, script, tag);
  const [price, form] = await page.evaluate(() => window.times);
  await page.context().close();
  return { price, form };
}

async function timeTheirs(name) {
  const page = await slowPhone(browser);
  const weight = weighScripts(page);
  await open(page, name);
  const price = await (
    await page.waitForFunction(() => window.ranAt, null, { polling: 200 })
  ).jsonValue();
  const kB = await weight();
  await page.context().close();
  return { price, kB };
}

/** The price has to appear while every other chunk is held back. */
async function weigh(script, tag) {
  const page = await browser.newPage();
  const weight = weighScripts(page);
  const loader = page.waitForResponse(`**/v1/${script}`).then((response) => response.body());
  const release = await holdView(page);
  await open(page, script, tag);
  await page.locator(TOTAL).getByText('¥').waitFor();
  const kB = { loader: gzipSync(await loader).length / 1000, price: await weight() };

  // Taken as the view tells of its price, since that is when it begins to fetch what comes later.
  const atForm = page
    .evaluate(
      () => new Promise((resolve) => document.addEventListener('baodan-quote', () => resolve())),
    )
    .then(weight);
  await release();
  await takenOver(page);
  kB.form = await atForm;
  if (tag === 'offer') {
    await acceptOffer(page);
  } else {
    const buyer = new Buyer(page);
    await buyer.fillFromPrice();
    await buyer.placeAndPay();
  }
  kB.all = await weight();
  await page.context().close();
  return kB;
}

heading('The widgets on a slow phone, with an empty cache');
const OURS = Object.keys(TARGETS).flatMap((script) =>
  ['checkout', 'offer'].map((tag) => [script, tag]),
);
const rows = {};
for (const [script, tag] of OURS)
  rows[`${script}, ${tag}`] = { kB: await weigh(script, tag), visits: [] };
for (const name of Object.keys(rivals)) rows[name] = { visits: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [script, tag] of OURS)
    rows[`${script}, ${tag}`].visits.push(await timeOurs(script, tag));
  for (const name of Object.keys(rivals)) rows[name].visits.push(await timeTheirs(name));
}

const seconds = (name, what) => median(rows[name].visits.map((visit) => visit[what])) / 1000;
const overAdyen = (name) => seconds(name, 'price') / seconds(ADYEN, 'price');
const figuresOf = ([name, { kB, visits }]) => {
  const figures = {
    'kB to the price': kB?.price ?? visits[0].kB,
    's to the price': seconds(name, 'price'),
    'over Adyen with cards': overAdyen(name),
    ...(kB && {
      'kB to the form': kB.form,
      's to the form': seconds(name, 'form'),
      'kB in all': kB.all,
    }),
  };
  return [
    name,
    Object.fromEntries(
      Object.entries(figures).map(([what, value]) => [what, Number(value.toFixed(2))]),
    ),
  ];
};
console.table(Object.fromEntries(Object.entries(rows).map(figuresOf)));

for (const [script, { form, sale, offer }] of Object.entries(TARGETS)) {
  const [checkout, offered] = [`${script}, checkout`, `${script}, offer`];
  report(`${script}, kB of the loader`, rows[checkout].kB.loader, 5);
  for (const name of [checkout, offered]) {
    report(`${name}, kB that the first price waits for`, rows[name].kB.price, 15);
    report(`${name}, time to it over Adyen's with cards`, overAdyen(name), 1);
  }
  report(`${checkout}, kB before the form can be used`, rows[checkout].kB.form, form);
  report(`${checkout}, kB for a whole sale`, rows[checkout].kB.all, sale);
  if (offer) report(`${offered}, kB before a document is opened`, rows[offered].kB.all, offer);
}
await browser.close();
site.close();
await product.dispose();
