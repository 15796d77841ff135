import { LANGUAGES, LAST_MONTH, shoot } from './camera.js';

/** The start page's picture of each role. */
export async function tourPictures(newPage, product) {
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

  const shots = {
    buyer: (page, lang) => page.goto(site('astp/home', lang)),
    developer: (page, lang) =>
      page.goto(`${product.partnerUrl}/flight-shop/${lang === 'en-us' ? '?en' : ''}`),
    seller: (page, lang) => openAs(page, 'demo', 'sd', lang),
    operator: (page, lang) => openAs(page, 'operator', `office/overview?month=${LAST_MONTH}`, lang),
    async designer(page, lang) {
      await page.goto(`${product.partnerUrl}/jdal.html`);
      await page
        .locator('baodan-checkout')
        .evaluate((element, value) => element.setAttribute('lang', value), lang);
    },
  };

  for (const [role, open] of Object.entries(shots))
    for (const lang of LANGUAGES) {
      const page = await newPage();
      await open(page, lang);
      await shoot(page, `apps/server/tour/${role}.${lang}.webp`, { scale: 0.75, quality: 82 });
      await page.close();
    }
}
