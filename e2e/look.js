import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.js';

/** Checks a screen with axe and for sideways scrolling, and leaves a picture in test-results. */
export async function look(page, name) {
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth)).toBe(
    0,
  );
}

const SIZES = [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

/** Looks at one of the apps' pages at both widths, in Chinese and then in English, and leaves it in Chinese. */
export async function lookAllWays(page, name) {
  for (const [language, other] of [
    ['zh', 'English'],
    ['en', '中文'],
  ]) {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await page.waitForLoadState('networkidle');
      await look(page, `${name}-${language}-${size.width}`);
    }
    await page.getByRole('banner').getByRole('button', { name: other }).dispatchEvent('click');
    await expect(page.getByRole('contentinfo')).toContainText(
      other === '中文' ? '虚构' : 'fictional',
    );
  }
}

/** Gives the function that tells how far the page has shifted by itself since it was opened. */
export async function watchLayoutShift(page) {
  await page.addInitScript(() => {
    window.shift = 0;
    const add = (list) =>
      list
        .getEntries()
        .forEach(({ hadRecentInput, value }) => hadRecentInput || (window.shift += value));
    new PerformanceObserver(add).observe({ type: 'layout-shift', buffered: true });
  });
  return () => page.evaluate(() => window.shift);
}
