import { Buyer, FAMILY } from './buyer.js';
import { CHECKOUT, expect, test } from './fixtures.js';
import { watchReplay } from './recorded.js';
import { Seller } from './seller.js';

const DOCUMENT = '合同构成';

function expectWhole(parts) {
  const all = parts.map(({ json }) => json).join();
  expect(parts.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(150_000);
  for (const shown of [DOCUMENT, FAMILY[0].idNumber, '210.00', '支付方式', 'container'])
    expect(all.includes(shown), shown).toBe(true);
  // What a browser writes for a shorthand with a token in it, of which a part was then set again.
  expect([...new Set(all.match(/[^{}]*\{[^{}]*: ;[^{}]*\}/g))]).toEqual([]);
  expect(all.match(/demo-password|SECRET|sign=|https?:[^"]*\?|data:image\/(?!svg)/g)).toBeNull();
}

test('our own page is filmed through a reload, a partner’s only pictured, and neither keeps a secret', async ({
  page,
  product,
  heard,
  openPartnerPage,
}) => {
  const sent = watchReplay(page);
  const has = (words) =>
    expect.poll(() => sent().some(({ json }) => json.includes(words))).toBe(true);
  const seller = new Seller(page, product);
  await page.goto(await seller.linkTo('TRAVEL-VISA'));
  await seller.fillEverything();
  await page.reload();
  await seller.consent();
  expect(sent()).toEqual([]);
  await seller.press('提交订单');
  await seller.payFromBalance();
  await seller.seesPolicy();
  await has('支付密码');
  const film = sent();
  expect(film.filter(({ part, subject }) => part === 0 && !subject)).toHaveLength(2);
  expectWhole(film);
  expect(heard.lines).toEqual([]);

  await openPartnerPage(
    `<style>.SECRET { color: red }</style><input value="SECRET">${CHECKOUT.replace('><', '>SECRET<')}`,
    { query: '?booking=SECRET' },
  );
  // The film's last part may have left since.
  const pictures = () =>
    sent().filter((one) => !film.some(({ recording }) => recording === one.recording));
  const buyer = new Buyer(page, 90);
  await buyer.fillEverything();
  expect(pictures()).toEqual([]);
  await buyer.placeAndPay();
  const subjects = () => pictures().map(({ subject }) => subject);
  await expect.poll(subjects).toContain('result');
  expect(subjects()).toEqual(
    expect.arrayContaining(['notices', 'document', 'consent', 'details', 'pay']),
  );
  expect(subjects()).not.toContain(undefined);
  expectWhole(pictures());
});
