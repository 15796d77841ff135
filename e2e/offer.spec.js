import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { root } from '../scripts/run.js';
import { acceptOffer, inDays } from './buyer.js';
import { expect, scriptTag, test } from './fixtures.js';
import { look } from './look.js';
import { watchReplay } from './recorded.js';
import { timelineAt } from './seller.js';
import { OFFER_BUDGETS, weighScripts } from './weigh.js';

const LIN = { name: '林晓棠', idNumber: '310104199003074828', passportNumber: 'EJ4820011' };
const TRIP = {
  cover: { destinations: ['FR'], startDate: inDays(200), endDate: inDays(211) },
  insured: [LIN],
};
const ASIDE = { valid: true, accepted: false, totalPremium: 0 };

const shop = (
  prefill = TRIP,
  product = 'TRAVEL-VISA',
) => `<meta name="viewport" content="width=device-width">
  <main style="max-width: 780px; margin: auto"><h1>Flights</h1>
  <form action="/paid"><fieldset style="all: unset; display: block">
  <baodan-offer name="insurance" channel="39726" product="${product}" required style="margin: 16px 0"></baodan-offer>
  </fieldset><button style="padding: 16px">Pay</button><button type="reset" style="padding: 16px">Reset</button></form></main>
  <script>const offer = document.querySelector('baodan-offer'); offer.prefill = ${JSON.stringify(prefill)}</script>`;

/** Code that an offer has no use for, each by a word that outlasts minifying. */
const NOT_AN_OFFERS = {
  'the order’s store': 'getInitialState',
  'the draft': 'dependantOf',
  'the steps': '立即投保',
  'react-hook-form': 'shouldUnregister',
  yup: 'ValidationError',
  'the destinations': 'KN KP KR',
  'the documents’ sanitiser': 'ALLOWED_TAGS',
};

const CHUNKS = join(root, 'packages/widgets/dist/chunks');
const allChunks = () =>
  readdirSync(CHUNKS)
    .map((file) => readFileSync(join(CHUNKS, file), 'utf8'))
    .join();

const offerIn = (page) => page.locator('baodan-offer');
const valueOf = (page) => offerIn(page).evaluate(({ value }) => value);
const yes = (page) => page.getByRole('radio', { name: /^(?:要|Yes)[，,]/ });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function expectAside(page, heard, code) {
  await expect.poll(() => heard.of('error').at(-1)?.code, { timeout: 15_000 }).toBe(code);
  expect(heard.of('change').at(-1)).toEqual(ASIDE);
  expect(
    await offerIn(page).evaluate((offer) => [
      offer.getClientRects().length,
      offer.closest('form').checkValidity(),
      offer.value,
    ]),
  ).toEqual([0, true, null]);
}

async function lookAllWays(page, name) {
  for (const lang of ['en', 'zh-CN']) {
    await page.locator('html').evaluate((html, lang) => (html.lang = lang), lang);
    await expect(offerIn(page)).toContainText(lang === 'en' ? /Yuanchuan|See the/ : /远川|查看/);
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 844 });
      await look(page, `${name}-${lang}-${width}`);
    }
  }
}

for (const [script, budget] of Object.entries(OFFER_BUDGETS)) {
  test(`with ${script} it is a form control, and fetches none of the checkout`, async ({
    page,
    product,
    heard,
    openPartnerPage,
  }) => {
    const [weight, code, sent] = [weighScripts(page), [], []];
    const pictured = watchReplay(page);
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') code.push(response.text());
      else sent.push(response.request().postData());
    });
    await openPartnerPage(shop(), { head: scriptTag(product, script) });
    await expect(yes(page)).not.toBeChecked();
    await offerIn(page).evaluate((offer) => offer.focus());
    await expect(yes(page)).toBeFocused();
    await press(page, 'Pay');
    await expect(page.getByText('请选择是否需要保险')).toBeVisible();
    await yes(page).check();
    await press(page, 'Pay');
    await expect(page.getByRole('checkbox').first()).toBeFocused();
    await acceptOffer(page);
    const [{ totalPremium }] = heard.of('quote');
    await expect
      .poll(() => heard.of('change').at(-1))
      .toEqual({ valid: true, accepted: true, totalPremium });

    const atOnce = await offerIn(page).evaluate((offer) => {
      const { insured } = offer.prefill;
      offer.prefill = { ...offer.prefill, insured: [...insured, { birthDate: '1988-06-01' }] };
      return [offer.value, offer.validity.valid];
    });
    expect(atOnce).toEqual([null, false]);
    await expect
      .poll(() => heard.of('change').at(-1))
      .toEqual({ valid: true, accepted: true, totalPremium: 2 * totalPremium });
    const formValue = () => page.locator('form').evaluate((f) => new FormData(f).get('insurance'));
    expect(JSON.parse(await formValue())).toEqual(await valueOf(page));

    await press(page, 'Reset');
    await expect(yes(page)).not.toBeChecked();
    expect([await valueOf(page), await formValue()]).toEqual([null, null]);
    await page.locator('form > fieldset').evaluate((fieldset) => (fieldset.disabled = true));
    await expect(yes(page)).toBeDisabled();

    await expect.poll(() => pictured().map(({ subject }) => subject)).toContain('submitted');
    expect(sent.join() + JSON.stringify(pictured())).not.toMatch(
      new RegExp(Object.values(LIN).join('|')),
    );
    const fetched = (await Promise.all(code)).join();
    const marks = Object.entries(NOT_AN_OFFERS);
    expect(marks.filter(([, mark]) => fetched.includes(mark))).toEqual([]);
    const built = allChunks();
    expect(marks.filter(([, mark]) => !built.includes(mark))).toEqual([]);
    expect(await weight()).toBeLessThanOrEqual(budget);
  });
}

/** The server behind a line on which a trail's preflight is answered only after the page has gone. */
async function slowForTrails({ url: server }, hasLeft) {
  const line = createServer(async (asked, answer) => {
    const { url, method, headers } = asked;
    if (url.endsWith('saveOfferPage')) await hasLeft;
    const pass = (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    asked.pipe(
      request(server + url, { method, headers }, pass).on('error', () => answer.destroy()),
    );
  });
  await once(line.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${line.address().port}`;
}

test('its value is ordered, with the trail of a page that left at the last tick @journey', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const hasLeft = page.waitForURL(/paid/);
  const apiBase = await slowForTrails(product, hasLeft);
  await openPartnerPage(`${shop()}<script>offer.apiBase = '${apiBase}'; offer.addEventListener('baodan-change',
    ({ detail }) => detail.valid && detail.accepted && offer.form.submit())</script>`);
  await yes(page).check();
  await page.getByRole('checkbox').first().check();
  await page.getByRole('checkbox').last().click();
  await hasLeft;
  const insurance = JSON.parse(new URL(page.url()).searchParams.get('insurance'));
  const response = await fetch(`${product.url}/v1/orders`, {
    method: 'POST',
    headers: {
      authorization: 'Bearer bdk_sandbox',
      'content-type': 'application/json',
      'idempotency-key': insurance.offerId,
    },
    body: JSON.stringify({
      ...insurance,
      holder: { ...LIN, mobile: '13800000000', email: 'lin@example.com' },
      insured: [{ ...LIN, relationship: '1', pinyin: 'LIN XIAOTANG' }],
      payment: 'account',
    }),
  });
  const order = await response.json();
  expect(response.status, JSON.stringify(order)).toBe(201);
  const timeline = await timelineAt(product, order.id);
  await expect
    .poll(async () => (await timeline()).join('\n'))
    .toMatch(/Was told of the recording[^]*Agreed to “[^]*Gave /);
});

test('each of its screens', async ({ page, openPartnerPage }) => {
  await openPartnerPage(shop({ ...TRIP, insured: [LIN, { birthDate: inDays(-2_000) }] }));
  await lookAllWays(page, 'undecided');
  await yes(page).check();
  await page.getByRole('checkbox').first().check();
  await offerIn(page).evaluate((offer) => offer.checkValidity());
  await lookAllWays(page, 'yes');
});

test('a health notice and a countdown are agreed to in a dialog', async ({
  page,
  openPartnerPage,
}) => {
  await page.clock.install();
  const insured = [{ ...LIN, occupationCode: '010101' }];
  await openPartnerPage(shop({ cover: { startDate: inDays(5) }, insured }, 'HT05RW'));
  await yes(page).check();
  await page.getByRole('checkbox').last().check();
  await page.getByRole('checkbox').first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: '否' }).check();
  await look(page, 'health');
  await press(page, '不同意');
  await expect(page.getByRole('checkbox').first()).not.toBeChecked();

  await page.getByRole('checkbox').first().click();
  await dialog.waitFor();
  // Each round answers whichever dialog is open.
  await expect(async () => {
    await page.clock.runFor(6_000);
    await dialog.evaluateAll((all) => {
      all[0]?.querySelector('[role=document]')?.scrollTo(0, 1e6);
      for (const one of all[0]?.querySelectorAll('[type=radio]:not(label + label *), a, button') ??
        [])
        if (one.type === 'radio' || /请先阅读|同意并继续|我已阅读/.test(one.textContent))
          one.click();
    });
    expect(await valueOf(page)).not.toBeNull();
  }).toPass({ intervals: [100] });
  await expect(dialog).toHaveCount(0);
});

test('it steps aside for someone too old, and comes back', async ({
  page,
  heard,
  openPartnerPage,
}) => {
  await openPartnerPage(shop({ ...TRIP, insured: [{ birthDate: '1920-01-01' }] }));
  await expectAside(page, heard, 'no-cover');
  await offerIn(page).evaluate((offer, prefill) => (offer.prefill = prefill), TRIP);
  await expect(yes(page)).toBeVisible();
  await offerIn(page).evaluate((offer) => (offer.channel = '404'));
  await expectAside(page, heard, 'unknown-channel');
  await offerIn(page).evaluate((offer) => offer.removeAttribute('product'));
  await expectAside(page, heard, 'misuse');
});

test('a channel that may not sell inline hands over the trip, or only links', async ({
  page,
  product,
  openPartnerPage,
}) => {
  await openPartnerPage(shop({ ...TRIP, insured: [LIN, { birthDate: inDays(-2_000) }] }));
  const { origin } = new URL(page.url());
  for (const way of ['hosted', 'link'])
    await product.baodan(
      'channels',
      'add',
      `by-${way}`,
      '--name',
      way,
      '--seller',
      'demo',
      '--origin',
      origin,
      '--way',
      way,
    );
  const through = (channel) => offerIn(page).evaluate((offer, id) => (offer.channel = id), channel);
  async function follow(name) {
    const opened = page.context().waitForEvent('page');
    await page.getByRole('link', { name }).click();
    return opened;
  }

  await through('by-hosted');
  await page.getByRole('link', { name: '前往投保' }).waitFor();
  await lookAllWays(page, 'hosted');
  const price = await offerIn(page).locator('[part=price]').textContent();
  const hosted = await follow('前往投保');
  await expect(hosted.getByText('请阅读投保文件')).toBeVisible();
  await expect(hosted.locator('[part=premium-bar]')).toContainText(price);
  expect(await offerIn(page).evaluate((offer) => [offer.value, offer.checkValidity()])).toEqual([
    null,
    true,
  ]);

  await through('by-link');
  await page.getByRole('link', { name: '查看保险' }).waitFor();
  await lookAllWays(page, 'link');
  await expect(offerIn(page)).not.toContainText('¥');
  await expect((await follow('查看保险')).getByRole('button', { name: '立即投保' })).toBeVisible();
});

const SETBACKS = {
  unreachable: (page) => page.route('**/api/**', (route) => route.abort()),
  'load-failed': (page) => page.route('**/chunks/*', (route) => route.abort()),
  'unsupported-browser': (page) => page.addInitScript(() => delete window.CSSLayerBlockRule),
};

for (const [code, cause] of Object.entries(SETBACKS)) {
  test(`the page’s own checkout goes on after ${code}`, async ({
    page,
    heard,
    openPartnerPage,
  }) => {
    await cause(page);
    await openPartnerPage(shop());
    await expectAside(page, heard, code);
    await press(page, 'Pay');
    await expect(page).toHaveURL(/paid\?$/);
  });
}
