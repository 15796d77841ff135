import { Buyer, FAMILY, inDays } from './buyer.js';
import { expect, scriptTag, test } from './fixtures.js';
import { holdView, takenOver } from './hold-view.js';
import { look, watchLayoutShift } from './look.js';
import { timelineAt } from './seller.js';
import { weighScripts } from './weigh.js';

const cover = { destinations: ['FR', 'IT'], startDate: inDays(40), endDate: inDays(51) };
const LIN = { name: FAMILY[0].name, idNumber: FAMILY[0].idNumber, relationship: '1' };
const TRIP = { cover };
const FAMILY_TRIP = { cover, insured: [LIN, { birthDate: inDays(-7 * 365) }] };

const STYLES = `
  main { margin: auto; max-width: 1100px }
  .dark h1 { color: white }
  .narrow * { font: italic 900 30px/3 serif !important; letter-spacing: 4px !important; white-space: nowrap !important }
  .narrow form { display: flex; width: 330px }
  .dark { background: #10181e; --baodan-color-scheme: dark; --baodan-brand: #7a3ff2; --baodan-space: 5px }
  .dark ::part(card) { border-width: 3px }
  .dark ::part(price), .dark ::part(primary-button), .dark ::part(input) { letter-spacing: 2px }`;

/** Opens a page under a strict CSP, and gives the function that lets the view come and take over. */
async function open({ page, product, openPartnerPage }, shop = {}) {
  const { tag = 'checkout', code = 'TRAVEL-VISA', lang = 'zh-CN', attributes = '' } = shop;
  const { script, width = 1280, look = '', ...properties } = shop;
  const { prefill = TRIP, texts, hide } = properties;
  // Or a late chunk of an earlier visit could be taken for the painter.
  await page.goto('about:blank');
  const release = await holdView(page);
  await page.setViewportSize({ width, height: 900 });
  const policy = `default-src ${product.url}; script-src 'nonce-own' ${product.url}; style-src 'nonce-own'; require-trusted-types-for 'script'`;
  await openPartnerPage(
    `<div lang="${lang}" class="${look}"><main><h1>Trips</h1><form><baodan-${tag} channel="39726" product="${code}" ${attributes}></baodan-${tag}></form></main></div><script nonce="own">var element = Object.assign(document.querySelector('[product]'), ${JSON.stringify({ prefill, texts, hide })})</script>`,
    {
      head: `<meta name="viewport" content="width=device-width"><style nonce="own">${STYLES}</style>${scriptTag(product, script)}`,
      headers: { 'content-security-policy': policy },
    },
  );
  return async () => {
    await release();
    await takenOver(page);
  };
}

const total = (page) => page.locator('[part=premium-bar] [part=price]').filter({ visible: true });
const prices = (page) => page.locator('[part=price]').filter({ visible: true });
const plan = (page, name) => page.getByRole('radio', { name });

/** The most that two pictures differ by, in any colour of any pixel. */
const difference = (page, ...pictures) =>
  page.evaluate(
    async (files) => {
      const [one, other] = await Promise.all(
        files.map(async (file) => {
          const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
          const image = await createImageBitmap(new Blob([bytes]));
          const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
          canvas.drawImage(image, 0, 0);
          return canvas.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      if (one.length !== other.length) return 255;
      return one.reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);
    },
    pictures.map((picture) => picture.toString('base64')),
  );

const LIKENESSES = {
  'a trip on a phone': { width: 390 },
  'a family in English, dark and branded, with the slim script': {
    ...{ prefill: FAMILY_TRIP, lang: 'en', look: 'dark', script: 'baodan.slim.js' },
  },
  'no trip, in a narrow column, in the page’s own words': {
    ...{ prefill: { planCode: 'pearl' }, look: 'narrow', hide: ['languageSwitch'] },
    texts: {
      'zh-CN': { 'planPicker.title': '<b>挑一个</b>', 'coverForm.party': '{{name}}{{count}}' },
    },
  },
  'a domestic trip': { code: 'DOMESTIC-DELAY', prefill: { cover: { ...cover, destinations: [] } } },
  'a year of trips': { code: 'TRAVEL-VISA-ANNUAL', prefill: {}, lang: 'en', width: 390 },
  'an offer on a phone': {
    tag: 'offer',
    prefill: FAMILY_TRIP,
    width: 390,
    script: 'baodan.slim.js',
  },
  'an offer of one plan, in English and dark': {
    ...{
      tag: 'offer',
      prefill: { cover, insured: [LIN] },
      attributes: 'plan="pearl"',
      lang: 'en',
      look: 'dark',
    },
  },
};

for (const [name, shop] of Object.entries(LIKENESSES)) {
  test(`the first price weighs little, and the view changes no pixel of it: ${name}`, async ({
    page,
    product,
    openPartnerPage,
    heard,
  }) => {
    const weight = weighScripts(page);
    const shift = await watchLayoutShift(page);
    const takeOver = await open({ page, product, openPartnerPage }, shop);
    await expect(page.getByText(/承保|Underwritten by|Insured by/)).toBeVisible();
    expect(await weight()).toBeLessThanOrEqual(15);
    const picture = (file) =>
      page.screenshot({ fullPage: true, path: test.info().outputPath(file) });
    const painted = await picture('painted.png');
    const before = await shift();
    await takeOver();
    // A rounded corner that is drawn again may be off by one in 255.
    expect(await difference(page, painted, await picture('taken-over.png'))).toBeLessThanOrEqual(2);
    expect(await shift()).toBe(before);
    expect(heard.lines).toEqual([]);
  });
}

test('a plan that is chosen meanwhile is priced, keeps the focus and is in the trail', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const asked = [];
  page.on(
    'request',
    (request) => /calPremium/.test(request.url()) && asked.push(request.postDataJSON().planCode),
  );
  const takeOver = await open({ page, product, openPartnerPage });
  await expect(total(page)).toHaveText('¥210.00');
  await plan(page, '翡翠计划').press('ArrowLeft');
  await expect(total(page)).toHaveText('¥135.00');
  await takeOver();
  await expect(plan(page, '珍珠计划')).toBeChecked();
  await expect(plan(page, '珍珠计划')).toBeFocused();
  await expect(total(page)).toHaveText('¥135.00');
  expect(asked).toEqual(['emerald', 'pearl']);

  const buyer = new Buyer(page);
  await buyer.fillFromPrice();
  const recorded = page.waitForRequest(
    (request) => request.url().endsWith('/savePageSuc') && request.method() === 'POST',
  );
  await buyer.press('提交订单');
  const timeline = await timelineAt(product, (await recorded).postDataJSON().policyId);
  await expect.poll(async () => (await timeline()).join()).toMatch(/210\.00.*135\.00/);
});

test('a button that is pressed meanwhile acts once, at the price of the plan just chosen', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const takeOver = await open(
    { page, product, openPartnerPage },
    { script: 'baodan.slim.js', width: 390 },
  );
  await plan(page, '珍珠计划').check();
  await expect(total(page)).toHaveText('¥135.00');
  await page.getByRole('button', { name: '立即投保' }).dblclick();
  await look(page, 'pressed');
  await takeOver();
  await expect(page.getByRole('button', { name: '阅读投保文件' })).toBeVisible();
  await expect(total(page)).toHaveText('¥135.00');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a press that begins before the view comes, and ends after, counts', async ({
  page,
  product,
  openPartnerPage,
  heard,
}) => {
  const takeOver = await open({ page, product, openPartnerPage });
  await page.getByRole('button', { name: '对比全部保障' }).hover();
  await page.mouse.down();
  const done = takeOver();
  await expect.poll(() => heard.of('quote')).toEqual([{ totalPremium: 210 }]);
  await page.mouse.up();
  await done;
  await expect(page.getByRole('dialog', { name: '对比全部保障' })).toBeVisible();
});

test('what is typed meanwhile stays, and no price is shown for the dates before', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const takeOver = await open({ page, product, openPartnerPage });
  await expect(total(page)).toHaveText('¥210.00');
  await page.getByLabel('结束日期').fill(inDays(42));
  await expect(total(page)).toHaveText('¥ —');
  await page.getByRole('textbox', { name: '目的地' }).fill('德');
  await takeOver();
  await expect(page.getByText('共 3 天')).toBeVisible();
  await expect(total(page)).toHaveText(/\d/);
  await expect(new Buyer(page).destinations).toBeFocused();
  await page.getByRole('option', { name: /德国/ }).click();
});

test('the painted price follows the page, and goes where it would not be true', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const takeOver = await open({ page, product, openPartnerPage });
  const goes = async (properties, what = prices) => {
    await give(page, { prefill: FAMILY_TRIP, product: 'TRAVEL-VISA', channel: '39726' });
    await expect(total(page)).toHaveText('¥378.00');
    await give(page, properties);

    await expect(what(page)).toHaveCount(0);
  };
  await goes({ prefill: { cover: { ...cover, startDate: inDays(-3) } } });
  await goes({ prefill: { cover, insured: [{ birthDate: '1920-01-01' }] } }, total);
  await goes({ prefill: { cover: { destinations: 'FR' } } });
  await goes({ product: 'tpsfty' });
  await goes({ product: 'GYTX' });
  await goes({ channel: 'nobody' });
  await takeOver();
  await expect(page.getByRole('alert')).toBeVisible();
});

test('nothing is painted over a sale that the tab remembers', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const takeOver = await open({ page, product, openPartnerPage }, { attributes: 'remember' });
  await plan(page, '珍珠计划').check();
  await takeOver();
  await expect(total(page)).toHaveText('¥135.00');
  const release = await holdView(page);
  const viewIsAskedFor = page
    .waitForRequest('**/chunks/*')
    .then(() => page.waitForRequest('**/chunks/*'));
  await page.reload();
  await viewIsAskedFor;
  await expect(prices(page)).toHaveCount(0);
  await release();
  await expect(total(page)).toHaveText('¥135.00');
});

test('an offer keeps a yes, and holds the page’s form until it is agreed to', async ({
  page,
  product,
  openPartnerPage,
  heard,
}) => {
  const asked = [];
  page.on('request', (request) => /makeOffer/.test(request.url()) && asked.push(request.method()));
  const takeOver = await open(
    { page, product, openPartnerPage },
    { tag: 'offer', prefill: FAMILY_TRIP },
  );
  const isValid = () => page.locator('form').evaluate((form) => form.checkValidity());
  await expect(prices(page)).toHaveText('¥378');
  expect(await isValid()).toBe(true);
  await plan(page, /^要/).check();
  expect(await isValid()).toBe(false);
  const accepted = { valid: false, accepted: true, totalPremium: 378 };
  await expect.poll(() => heard.of('change')).toEqual([accepted]);
  await takeOver();
  await expect(plan(page, /^要/)).toBeChecked();
  await expect(plan(page, /^要/)).toBeFocused();
  await expect.poll(() => heard.of('change')).toEqual([accepted, accepted]);
  expect(asked).toEqual(['POST']);
});

const give = (page, properties) =>
  page.evaluate((given) => void Object.assign(window.element, given), properties);

/** Holds back the replies to a call. Gives the function that lets them come. */
async function holdCall(page, call) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(call, (route) => released.then(() => route.continue()));
  return release;
}

test('an offer’s yes holds the form while a changed basket is priced', async ({
  page,
  product,
  openPartnerPage,
  heard,
}) => {
  await open({ page, product, openPartnerPage }, { tag: 'offer', prefill: FAMILY_TRIP });
  await plan(page, /^要/).check();
  const release = await holdCall(page, /makeOffer/);
  const asked = page.waitForRequest(/makeOffer/);
  await page.evaluate(
    (prefills) => prefills.forEach((prefill) => (window.element.prefill = prefill)),
    [60, 42].map((days) => ({ ...FAMILY_TRIP, cover: { ...cover, endDate: inDays(days) } })),
  );
  expect((await asked).postDataJSON().endDate).toBe(inDays(42));
  await expect(prices(page)).toHaveAttribute('data-stale', 'true');
  expect(await page.locator('form').evaluate((form) => form.checkValidity())).toBe(false);
  release();
  await expect.poll(() => heard.of('change')).toHaveLength(2);
  expect(heard.of('change')).toMatchObject([
    { totalPremium: 378 },
    { valid: false, accepted: true },
  ]);
});

test('the plans stay, dimmed, while a date that is being typed is priced', async ({
  page,
  product,
  openPartnerPage,
}) => {
  await open({ page, product, openPartnerPage });
  await expect(total(page)).toHaveText('¥210.00');
  await holdCall(page, /queryPlans/);
  await page.getByLabel('结束日期').fill('2027');
  await expect(total(page)).toHaveText('¥ —');
  await expect(page.getByRole('radiogroup').locator('[data-stale=true]')).toHaveCount(3);
});

const SETBACKS = {
  'the page changes its language': async (page, takeOver) => {
    await page.locator('body > [lang]').evaluate((around) => (around.lang = 'en'));
    await give(page, { hide: [] });
    await expect(total(page)).toHaveText('¥135.00');
    await takeOver();
  },
  'the view opens on a failure': async (page, takeOver) => {
    await page.route(/getPayMethodTypes/, (route) => route.abort());
    await takeOver();
    await page.unroute(/getPayMethodTypes/);
    await page.getByRole('button', { name: '重试' }).click();
  },
};

for (const [name, setBack] of Object.entries(SETBACKS)) {
  test(`a plan that is chosen meanwhile is kept when ${name}`, async ({
    page,
    product,
    openPartnerPage,
  }) => {
    const takeOver = await open({ page, product, openPartnerPage });
    await plan(page, '珍珠计划').check();
    await expect(total(page)).toHaveText('¥135.00');
    await setBack(page, takeOver);
    await expect(plan(page, /珍珠|Pearl/)).toBeChecked();
  });
}

test('an offer that gives up, and then comes after all, has kept its yes', async ({
  page,
  product,
  openPartnerPage,
  heard,
}) => {
  await page.clock.install();
  const takeOver = await open(
    { page, product, openPartnerPage },
    { tag: 'offer', prefill: FAMILY_TRIP },
  );
  await plan(page, /^要/).check();
  await page.clock.runFor(12_000);
  await expect
    .poll(() => heard.of('change').at(-1))
    .toMatchObject({ valid: true, accepted: false });
  await takeOver();
  await expect(plan(page, /^要/)).toBeChecked();
  await expect
    .poll(() => heard.of('change').at(-1))
    .toMatchObject({ valid: false, accepted: true });
});

test('of impatient presses only the last opens, and none that was made at another price', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const takeOver = await open({ page, product, openPartnerPage });
  await page.getByRole('button', { name: /意大利/ }).click();
  await page.getByLabel('出行人').click();
  await page.getByRole('button', { name: '对比全部保障' }).click();
  await takeOver();
  await expect(page.getByRole('dialog', { name: '对比全部保障' })).toBeVisible();
  await expect(page.locator('dialog[open]')).toHaveCount(1);
  expect(await page.evaluate(() => window.element.value.cover.destinations)).toEqual(['FR']);

  // With no sale to resume, a second visit is painted early too.
  const again = await open({ page, product, openPartnerPage });
  await page.getByRole('button', { name: '立即投保' }).click();
  await give(page, { prefill: FAMILY_TRIP });
  await expect(total(page)).toHaveText('¥378.00');
  await expect(page.locator('[aria-busy]')).toHaveCount(0);
  await again();
  await expect(plan(page, '翡翠计划')).toBeVisible();
});

test('a key or a mouse button that comes up outside does not hold the view back', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const leavings = [
    () => plan(page, /^要/).press('Shift+Tab'),
    () => prices(page).dragTo(page.getByRole('heading', { name: 'Trips' }), { force: true }),
  ];
  for (const leave of leavings) {
    const takeOver = await open(
      { page, product, openPartnerPage },
      { tag: 'offer', prefill: FAMILY_TRIP },
    );
    await leave();
    // A press that is still held is waited for by such a timer.
    await page.evaluate(
      (later) => (window.setTimeout = (run, ms, ...rest) => ms < 10_000 && later(run, ms, ...rest)),
      await page.evaluateHandle(() => setTimeout.bind(window)),
    );
    await takeOver();
    await expect(page.locator('.view')).toContainText('378');
  }
});
