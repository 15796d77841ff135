import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../run.js';

export const VIEWPORT = { width: 1200, height: 800 };
export const LANGUAGES = ['zh-cn', 'en-us'];

const today = new Date(Date.now() + 8 * 3_600_000);
export const LAST_MONTH = new Date(today.setUTCDate(0)).toISOString().slice(0, 7);

export const inManual = (name, lang) => `docs/pictures/${name}.${lang}.webp`;

/** Saves what is in the window, or the box that is given, once the page has settled. */
export async function shoot(page, path, { scale = 1, quality = 72, ...box } = {}) {
  // A replay's frame keeps its document open, and so is never idle.
  if (page.frames().length === 1) await page.waitForLoadState('networkidle');
  await page.waitForTimeout(1_500);
  // Playwright's own screenshots are only PNG or JPEG.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', {
    ...{ format: 'webp', quality },
    clip: { x: 0, y: await page.evaluate('scrollY'), ...VIEWPORT, scale, ...box },
  });
  await writeFile(join(root, path), data, 'base64');
}
