// Takes the start page's pictures again, in a sandbox of its own that it fills, or in a filled one
// on the port that is named: npm run pictures -- 3000
import { chromium } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startProduct } from '../e2e/server.js';
import { browserOptions } from './chromium.js';
import { root } from './run.js';

const VIEWPORT = { width: 1200, height: 800 };
const SCALE = 0.75;

const port = Number(process.argv[2]);
const own = port ? undefined : await startProduct((text) => text);
const product = own ?? {
  url: `http://127.0.0.1:${port}`,
  partnerUrl: `http://127.0.0.1:${port + 1}`,
};
const site = (path, lang) =>
  `${product.url}/insure/${path}${path.includes('?') ? '&' : '?'}lang=${lang}`;

async function openAs(page, name, path, lang) {
  await page.goto(site('login', lang));
  await page.locator('input[autocomplete=username]').fill(name);
  await page.locator('input[type=password]').fill('demo-password');
  await page.keyboard.press('Enter');
  await page.waitForURL((url) => !url.pathname.endsWith('/login'));
  await page.goto(site(path, lang));
}

const today = new Date(Date.now() + 8 * 3_600_000);
const lastMonth = new Date(today.setUTCDate(0)).toISOString().slice(0, 7);

const SHOTS = {
  buyer: (page, lang) => page.goto(site('astp/home', lang)),
  developer: (page, lang) =>
    page.goto(`${product.partnerUrl}/flight-shop/${lang === 'en-us' ? '?en' : ''}`),
  seller: (page, lang) => openAs(page, 'demo', 'sd', lang),
  operator: (page, lang) => openAs(page, 'operator', `office/overview?month=${lastMonth}`, lang),
  async designer(page, lang) {
    await page.goto(`${product.partnerUrl}/jdal.html`);
    await page
      .locator('baodan-checkout')
      .evaluate((element, value) => element.setAttribute('lang', value), lang);
  },
};

const browser = await chromium.launch(browserOptions());
try {
  await own?.baodan('sandbox', 'fill');
  for (const [role, open] of Object.entries(SHOTS))
    for (const lang of ['zh-cn', 'en-us']) {
      const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'reduce' });
      await open(page, lang);
      await page.waitForLoadState('networkidle');
      await page.waitForTimeout(1_500);
      // Playwright's own screenshots are only PNG or JPEG.
      const session = await page.context().newCDPSession(page);
      const { data } = await session.send('Page.captureScreenshot', {
        ...{ format: 'webp', quality: 82 },
        clip: { x: 0, y: await page.evaluate('scrollY'), ...VIEWPORT, scale: SCALE },
      });
      await writeFile(join(root, `apps/server/tour/${role}.${lang}.webp`), data, 'base64');
      await page.close();
    }
} finally {
  await browser.close();
  await own?.dispose();
}
