/* global document, window */
import { chromium } from '@playwright/test';
import { inDays } from '../e2e/buyer.js';
import { watchLayoutShift } from '../e2e/look.js';
import { startProduct } from '../e2e/server.js';
import { browserOptions } from '../scripts/chromium.js';
import { heading, median, report } from './measure.js';
import { slowPhone } from './phone.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const TRIP = `to=FR&start=${inDays(40)}&end=${inDays(51)}`;
const HOMES = {
  'in Chinese': 'astp/home?lang=zh-cn',
  'in English': 'astp/home?lang=en-us',
  'with a trip in its address': `astp/home?lang=zh-cn&${TRIP}`,
  'of a channel with its own brand': 'vasco/VFSTravelDesk?lang=zh-cn',
  'of that channel, in English': 'vasco/VFSTravelDesk?lang=en-us',
};

const product = await startProduct();
const browser = await chromium.launch(browserOptions());

async function visit(path) {
  const page = await slowPhone(browser);
  const shift = await watchLayoutShift(page);
  await page.addInitScript(() => {
    const note = (list) => {
      const { startTime, element } = list.getEntries().at(-1);
      window.largest = { ms: startTime, text: element?.textContent.slice(0, 24) };
    };
    new PerformanceObserver(note).observe({ type: 'largest-contentful-paint' });
  });
  await page.goto(`${product.url}/insure/${path}`, { waitUntil: 'networkidle' });
  // A page that had painted only its heading would pass for a quick one.
  await page.waitForFunction(() => document.querySelector('li')?.textContent.includes('¥'));
  // For the plans to be painted, and their insurers' logos to come.
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  await page.waitForTimeout(1_500);
  const figures = { ...(await page.evaluate(() => window.largest)), shift: await shift() };
  await page.context().close();
  return figures;
}

heading('The travel home on a slow phone, with an empty cache');
try {
  const visits = Object.fromEntries(Object.keys(HOMES).map((name) => [name, []]));
  // The server's first answer is not one that a visitor gets.
  await visit(HOMES['with a trip in its address']);
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, path] of Object.entries(HOMES)) visits[name].push(await visit(path));
  for (const [name, all] of Object.entries(visits)) {
    console.log(`  The home ${name}, whose largest paint is "${all[0].text}"`);
    report('seconds to it', median(all.map(({ ms }) => ms)) / 1000, 2.5);
    report('layout shift, at worst', Math.max(...all.map(({ shift }) => shift)), 0.05);
  }
} finally {
  await browser.close();
  await product.dispose();
}
