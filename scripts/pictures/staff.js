import { staff } from '../../apps/server/src/testing/portal.js';
import { csvOf, Seller } from '../../e2e/seller.js';

import { guideBlocks } from '../../e2e/snippets.js';
import { inManual, LAST_MONTH, shoot } from './camera.js';

const top = (locator) =>
  locator.evaluate((element) => {
    element.scrollIntoView();
    element.ownerDocument.defaultView.scrollBy(0, -90);
  });

/** Walks through the guides in the portal, in Chinese, and turns each screen to English too. */
export async function staffPictures(newPage, product) {
  async function as(name, path) {
    const user = new Seller(await newPage(), product);
    await user.open(path);
    await user.logIn(name);
    return user;
  }

  const seller = await as('demo', 'sd');
  // A sandbox that is used again must not get the same people twice.
  const people = staff(7, 3_000 + (Math.floor(Date.now() / 1000) % 800) * 7, { job: '内勤人员' });
  const orderPage = await sellAndEndorse(seller, people);
  await seller.page.close();

  const operator = await as('operator', orderPage);
  await lookIntoSale(operator, people[0]);
  await runTheOffice(operator);
  await operator.page.close();

  const partner = await as('vasco', 'partner');
  await both(partner, 'integration');
  await partner.page.close();
}

async function both({ page }, name, aim = () => {}) {
  for (const [lang, other] of [
    ['zh-cn', 'English'],
    ['en-us', '中文'],
  ]) {
    await aim();
    await shoot(page, inManual(name, lang));
    await page.getByRole('banner').getByRole('button', { name: other }).dispatchEvent('click');
    await page
      .getByRole('contentinfo')
      .getByText(lang === 'zh-cn' ? 'fictional' : '虚构')
      .waitFor();
  }
}

/** Gives the path of the order's page. */
async function sellAndEndorse(seller, people) {
  const { page } = seller;
  const link = (name) => page.getByRole('link', { name, exact: true });
  await link('团体意外险').click();
  await seller.give('导入 Excel', csvOf(people.slice(0, 6)));
  await seller.total.getByText('576.00').waitFor();
  await both(seller, 'group-list', () =>
    top(page.getByRole('button', { name: /导入 Excel|Import Excel/ })),
  );
  await seller.press('立即投保');
  await seller.readDocuments();
  await seller.findCompany();
  await seller.fillContact();
  await seller.consent();
  await seller.press('提交订单');
  await seller.payFromBalance();
  await link('管理保单').click({ timeout: 60_000 });
  await link('加减人').waitFor();
  await both(seller, 'policy');
  const orderPage = (await link('查看订单').getAttribute('href')).replace('/insure/', '');

  await seller.press('申请发票');
  await both(seller, 'invoice');
  await page.keyboard.press('Escape');

  await link('加减人').click();
  await seller.give('上传本月全员名单', csvOf(people.slice(1)));
  await page.getByText('新增 1 人，减少 1 人').waitFor();
  await both(seller, 'endorse');
  return orderPage;
}

async function lookIntoSale(operator, { name, idNumber }) {
  const { page } = operator;
  await operator.press('查看回放');
  await page.getByRole('button', { name: /同意/ }).first().click();
  await both(operator, 'evidence', () =>
    top(page.getByRole('heading', { name: /投保过程记录|Trail of the sale/ })),
  );

  await operator.open(`office/search?q=${name}`);
  await both(operator, 'search');

  await operator.open('office/personal-data');
  await page.getByLabel('证件或护照号码').fill(idNumber);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name }).waitFor();
  await both(operator, 'personal-data');
}

async function runTheOffice(operator) {
  const { page } = operator;
  await operator.open('operator?tab=claims');
  await page
    .getByRole('link', { name: /^C\d+$/ })
    .first()
    .click();
  await both(operator, 'claim');

  await operator.open('operator?tab=catalogue');
  await operator.giveProduct(
    'SHORT-GROUP',
    'expo.yaml',
    guideBlocks('add-a-product', 'yaml sh')[0],
  );
  await page.getByText('保费示例').first().waitFor();
  await both(operator, 'publish');

  await operator.open('office/channels');
  await operator.press('新增渠道');
  await both(operator, 'channel');

  for (const name of ['reconciliation', 'statements']) {
    await operator.open(`office/${name}?month=${LAST_MONTH}`);
    await both(operator, name);
  }
}
