/* global document, window */
import { chromium } from '@playwright/test';
import assert from 'node:assert';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { browserOptions } from '../scripts/chromium.js';
import { root } from '../scripts/run.js';
import { heading, median, report } from './measure.js';
import { people } from '../apps/server/src/testing/people.js';

const site = {
  root: join(root, 'bench/table'),
  logLevel: 'error',
  build: { outDir: join(root, 'node_modules/.cache/bench-table'), emptyOutDir: true },
  preview: { host: '127.0.0.1', port: 0 },
};
await build(site);
const server = await preview(site);
const browser = await chromium.launch(browserOptions());

async function pasteInto(count) {
  const context = await browser.newContext({ permissions: ['clipboard-write'] });
  const page = await context.newPage();
  const lines = people(count).map((person) => [...Object.values(person), '010101'].join('\t'));
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByRole('button', { name: /添加被保险人/ }).click();
  await page.getByLabel('第 1 行姓名').waitFor();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    ['姓名\t证件号码\t出生日期\t性别\t职业代码', ...lines].join('\n'),
  );
  await page.evaluate(
    (rows) => window.timeOf('paste', () => document.querySelector(`[aria-rowcount="${rows}"]`)),
    count + 1,
  );
  await page.keyboard.press('ControlOrMeta+v');
  return { page, readyMs: await page.evaluate(() => window.timed) };
}

async function timeKey(page, key) {
  await page.evaluate(() => window.timeOf('keydown'));
  await page.keyboard.press(key);
  return page.evaluate(() => window.timed);
}

heading('InsuredTable in Chromium');
const readyMs = [];
for (let round = 0; round < 4; round++) {
  const { page, ...timed } = await pasteInto(9_999);
  readyMs.push(timed.readyMs);
  await page.context().close();
}
const [large, small] = [await pasteInto(9_999), await pasteInto(10)];
readyMs.push(large.readyMs);

// Each round types a letter into a name, saves it with Enter, and moves back up.
const KEYS = { 'a letter': 'a', 'Enter, which saves': 'Enter', 'an arrow': 'ArrowUp' };
const times = [large, small].map(() =>
  Object.fromEntries(Object.keys(KEYS).map((name) => [name, []])),
);
for (let round = 0; round < 61; round++) {
  for (const [at, { page }] of [large, small].entries()) {
    for (const [name, key] of Object.entries(KEYS)) times[at][name].push(await timeKey(page, key));
  }
}
assert.equal(await large.page.getByLabel('第 1 行姓名').inputValue(), 'a');

await large.page.getByRole('grid').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight / 2));
await large.page.getByRole('rowheader', { name: '5005' }).waitFor();
report('seconds from pasting 9,999 people to the painted table', median(readyMs) / 1000, 1);
report('rows in the DOM', await large.page.getByRole('row').count(), 99);
for (const name of Object.keys(KEYS)) {
  const [many, few] = times.map((ms) => median(ms[name]));
  report(`ms from ${name} to the paint`, many, 50);
  report('  over that with 10 people', many / few, 1.5);
}
await browser.close();
await server.close();
