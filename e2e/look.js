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
