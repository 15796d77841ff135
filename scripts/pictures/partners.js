import { inDays } from '../../e2e/buyer.js';
import { inManual, LANGUAGES, shoot, VIEWPORT } from './camera.js';

const cover = { destinations: ['FR', 'IT'], startDate: inDays(30), endDate: inDays(41) };

/** The elements on the sample partners' pages. */
export async function partnersPictures(newPage, { partnerUrl }) {
  for (const lang of LANGUAGES) {
    const page = await newPage();
    for (const [name, example] of Object.entries({ checkout: 'vasco', theme: 'jdal' })) {
      await page.goto(`${partnerUrl}/${example}.html`);
      await page
        .locator('baodan-checkout')
        .evaluate((element, given) => void Object.assign(element, given), {
          lang,
          prefill: { cover },
        });
      await page
        .getByRole('status')
        .filter({ hasText: /\d\.00/ })
        .first()
        .waitFor();
      await shoot(page, inManual(name, lang), { quality: 82 });
    }

    const height = 1_060;
    await page.setViewportSize({ ...VIEWPORT, height });
    await page.goto(`${partnerUrl}/flight-shop/${lang === 'en-us' ? '?en' : ''}`);
    await page.locator('baodan-offer').getByRole('radio').first().check();
    await shoot(page, inManual('offer', lang), { height });
    await page.close();
  }
}
