import { devices } from '@playwright/test';
import { Buyer, FAMILY, inDays } from './buyer.js';
import { expect, test } from './fixtures.js';
import { look, lookAllWays, watchLayoutShift } from './look.js';

// The samples as they are, so each test insures its people for dates of its own.
test.use({ editProduct: { edit: (text) => text } });

test.describe.configure({ mode: 'parallel' });

let buyer;
test.beforeEach(({ page }) => void (buyer = new Buyer(page)));

const open = (page, product, path) => page.goto(`${product.url}/insure/${path}`);
const applyFor = (code, plan, from, days = 12) =>
  `astp/addPolicy?p=${code}&plan=${plan}&to=FR&start=${inDays(from)}&end=${inDays(from + days - 1)}`;

const EMERALD = '境外旅行保险 · 翡翠计划';
const cardOf = (page, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });

async function toDetails() {
  await buyer.press('立即投保');
  await buyer.press('阅读投保文件');
  await buyer.agreeToAll();
}

async function lookUp(page, product, mobile, idNumber = FAMILY[0].idNumber) {
  await open(page, product, 'astp/policyQuery');
  await page.getByLabel('投保人手机号').fill(mobile);
  await page.getByLabel('投保人证件号码').fill(idNumber);
  await new Buyer(page).press(/^查询$/);
}

async function provePhone(page, product, mobile) {
  await buyer.press('获取验证码');
  await expect(page.getByText('已发送至')).toBeVisible();
  await page.getByLabel('短信验证码').fill(await product.codeFor(mobile));
  await buyer.press(/^验证$/);
}

async function ordersOf({ url }, key) {
  const reply = await fetch(`${url}/api/channel/queryOrders`, {
    method: 'POST',
    headers: { authorization: key },
  });
  return (await reply.json()).content.orders;
}

test('a family goes from a channel’s home to its policy, and the order keeps where it came from @journey', async ({
  page,
  product,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, product, 'astp/corp-page/home?utm_campaign=United+Kingdom_China');
  const where = page.getByRole('combobox', { name: '去哪里' });
  await where.fill('faguo');
  await page.getByRole('option', { name: '法国' }).waitFor();
  await where.press('Enter');
  await page.getByLabel('哪天出发').fill(inDays(40));
  await page.getByLabel('哪天回来').fill(inDays(51));
  for (const name of [/谁去/, '增加成人', '增加儿童']) await buyer.press(name);
  await page.getByLabel('儿童 1 出发时的年龄').selectOption('2');
  await look(page, 'who');
  await buyer.press('完成');
  await buyer.press('看价格');
  await expect(cardOf(page, EMERALD)).toContainText('¥588 3 人共');
  await page.getByRole('link', { name: `查看详情: ${EMERALD}` }).click();
  await expect(page.getByText('¥588 3 人共')).toBeVisible();
  await look(page, 'product-for-trip');
  await page.getByRole('link', { name: '立即投保: 翡翠计划' }).click();
  await expect(buyer.total).toContainText('588.00');
  await page.reload();
  await expect(buyer.total).toContainText('588.00');
  await toDetails();
  await buyer.fillHolder();
  await buyer.fillFamily();

  await page.goBack();
  await expect(page.getByRole('checkbox')).toBeChecked();
  await page.goBack();
  await expect(buyer.destinations).toBeVisible();
  await page.goForward();
  await page.goForward();
  await buyer.press(/填写：行程信息/);
  await page.getByLabel('送签城市').fill('杭州');
  await page.getByLabel('我需要发票').check();
  await lookAllWays(page, 'details');
  await expect(buyer.insured(2).getByLabel('证件号码')).toHaveValue(FAMILY[1].idNumber);

  await buyer.consent();
  await buyer.press('提交订单');
  await buyer.agreeToAll();
  await expect(page).toHaveURL(/step=pay/);
  await page.reload();
  await buyer.pay();
  await page.goBack();
  await expect(page.getByRole('heading', { name: '投保成功' })).toBeVisible();
  expect((await buyer.downloadPolicy())[0]).toContain('杭州');
  expect((await ordersOf(product, 'bdk_sandbox'))[0]).toMatchObject({
    channelType: 'jdal',
    utm: { campaign: 'United Kingdom_China' },
  });
});

test('a company buys for a pasted list of staff, through a member of the partner’s own', async ({
  page,
  product,
}) => {
  await open(page, product, 'vasco/VFSTravelDesk');
  await page.getByLabel('工号').fill('v1001');
  await buyer.press('查找');
  await expect(page.getByText('许**')).toBeVisible();
  // As in a new tab, which has only the link to go by.
  const link = page.getByRole('link', { name: '查看详情: 海岚畅行旅行保险' });
  await expect(link).toHaveAttribute('href', /staff=/);
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(await link.evaluate(({ href }) => href));
  await expect(page.getByText('许**')).toBeVisible();
  await page.getByRole('link', { name: '立即投保: 申根计划' }).click();
  await buyer.destinations.fill('faguo');
  await page.getByRole('option', { name: '法国' }).waitFor();
  await buyer.destinations.press('Enter');
  await page.getByLabel('开始日期').fill(inDays(60));
  await page.getByLabel('结束日期').fill(inDays(64));
  await expect(buyer.total).toContainText('95.00');
  await toDetails();

  await page.getByRole('radio', { name: '企业' }).check();
  for (const [label, text] of Object.entries({
    企业名称: '示例科技有限公司',
    证件号码: '91310104MA1FR0000X',
    联系人: '林晓棠',
    手机号: '13800000001',
    邮箱: 'hr@example.com',
  }))
    await buyer.holder.getByLabel(label, { exact: true }).fill(text);
  await buyer.press(/粘贴/);
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill(
      [
        '姓名\t身份证号\t护照号码',
        ...FAMILY.slice(0, 2).map(
          ({ name, idNumber, passport }) => `${name}\t${idNumber}\t${passport}`,
        ),
      ].join('\n'),
    );
  await page.getByRole('dialog').getByRole('button', { name: '读入名单' }).click();
  await buyer.consent();
  await expect(page.getByRole('gridcell', { name: /ZHOU YANQIU/ })).toBeVisible();
  await page.getByLabel('我需要发票').check();
  await buyer.declare();
  await look(page, 'company');
  await buyer.placeAndPay();
  expect((await ordersOf(product, 'bdk_sandbox_874084'))[0]).toMatchObject({
    channelType: 'jdalDesk',
    staffNo: 'V1001',
    totalPremium: 190,
  });

  await lookUp(page, product, '13800000001', '91310104MA1FR0000X');
  const started = page.waitForEvent('download');
  await buyer.press('下载发票');
  await provePhone(page, product, '13800000001');
  await (await started).saveAs(test.info().outputPath('invoice.pdf'));
});

test('an annual plan is saved, reopened, paid, and then stands in the way of a second policy', async ({
  page,
  product,
}) => {
  await open(page, product, applyFor('TRAVEL-VISA-ANNUAL', 'pearl', 300));
  await expect(page.getByLabel('结束日期')).not.toBeEditable();
  await toDetails();
  await buyer.fillHolder('13800000002');
  await buyer.declare();
  await buyer.press('提交订单');
  await expect(page.getByText('订单已保存')).toBeVisible();

  await page.evaluate(() => sessionStorage.clear());
  await lookUp(page, product, '13800000002');
  await buyer.press('继续修改或支付');
  await provePhone(page, product, '13800000002');
  await buyer.press(/^修改$/);
  await expect(page).not.toHaveURL(/#order/);
  await (await buyer.edit(buyer.insured(1))).getByLabel('护照号码').fill('EJ7654321');
  await buyer.placeAndPay();
  expect((await buyer.downloadPolicy())[1]).toMatch(/EJ7654321[^]*up to 183 days each/);

  await open(page, product, applyFor('TRAVEL-VISA', 'pearl', 330));
  await toDetails();
  await buyer.fillHolder();
  await buyer.declare();
  await buyer.press('提交订单');
  await expect(buyer.insured(1)).toContainText('同一旅程限投一份');
});

test('a minor holder, an excluded country and a plan below the visa minimum are refused with reasons', async ({
  page,
  product,
}) => {
  // The pinyin comes only after Enter, as on a slow line.
  let release;
  const entered = new Promise((resolve) => (release = resolve));
  await page.route('**/destination-pinyin*.js', (route) => entered.then(() => route.continue()));
  await open(page, product, applyFor('BAIYU-SHORT', 'light', 80));
  const asked = page.waitForRequest('**/destination-pinyin*.js');
  await buyer.destinations.fill('yilang');
  await buyer.destinations.press('Enter');
  await asked;
  release();
  await expect(page.getByRole('alert')).toContainText('伊朗因战乱或制裁');
  await expect(page.getByRole('radio', { name: '轻享计划' })).toHaveAccessibleDescription(
    /低于申根签证要求/,
  );
  await lookAllWays(page, 'plan');
  await buyer.press('移除伊朗');
  await page.getByRole('radio', { name: '尊享计划' }).check();
  await expect(buyer.total).toContainText('130.00');
  await toDetails();
  await buyer.holder.getByLabel('证件号码').fill('310104202406014824');
  await buyer.holder.getByLabel('邮箱').focus();
  await expect(buyer.holder.getByLabel('出生日期')).toHaveAccessibleDescription(/未成年人/);
  await buyer.holder.getByLabel('证件号码').clear();
  await buyer.holder.getByLabel('证件类型').selectOption('2');
  await buyer.holder.getByLabel('出生日期').fill(inDays(-15 * 365));
  await buyer.press('提交订单');
  await expect(buyer.holder.getByLabel('出生日期')).toHaveAccessibleDescription(
    /未成年人不能作为投保人/,
  );
});

test('a policy is looked up, moved, and cancelled with its refund on screen @journey', async ({
  page,
  product,
}) => {
  await open(page, product, applyFor('TRAVEL-VISA', 'emerald', 100));
  await toDetails();
  await buyer.fillHolder('13800000003');
  await buyer.declare();
  await buyer.placeAndPay();

  await lookUp(page, product, '13800000003');
  await buyer.press('修改保单');
  await page.getByLabel('开始日期').fill(inDays(120));
  await expect(page.getByLabel('结束日期')).toHaveValue(inDays(131));
  await page.getByLabel('姓名拼音').fill('lin xiaotan');
  await look(page, 'correct');
  await buyer.press('查看差价');
  await provePhone(page, product, '13800000003');
  await buyer.press('确认修改');
  await expect(page.getByText('已修改。')).toBeVisible();
  await lookAllWays(page, 'lookup');

  await buyer.press(/^退保$/);
  await expect(page.getByRole('dialog')).toContainText('全额退还保费');
  await look(page, 'cancel');
  await buyer.press('确认退保');
  await expect(page.getByText('已退保，退还 ¥210.00')).toBeVisible();
  const started = page.waitForEvent('download');
  await buyer.press('下载电子保单');
  await (await started).saveAs(test.info().outputPath('cancelled.pdf'));
  expect(await (await fetch(`${product.url}/sandbox/webhooks`)).text()).toContain(
    'policy.cancelled',
  );
});

test('a trip goes from 7 days to 9, its unpaid change is found again, and a traveller is replaced', async ({
  page,
  product,
}) => {
  const mobile = '13800000018';
  const dialog = page.getByRole('dialog').last();

  await open(page, product, applyFor('TRAVEL-VISA', 'emerald', 200, 7));
  await toDetails();
  await buyer.fillHolder(mobile);
  await buyer.declare();
  await buyer.placeAndPay();

  await lookUp(page, product, mobile);
  await buyer.press('修改保单');
  await page.getByLabel('结束日期').fill(inDays(208));
  await buyer.press('查看差价');
  await provePhone(page, product, mobile);
  await expect(dialog).toContainText(/7 天.*9 天.*应补差价.*40\.00/);
  await lookAllWays(page, 'difference');
  await buyer.press('确认并支付');
  await expect(dialog.getByRole('button', { name: '支付 ¥40.00' })).toBeVisible();
  await lookAllWays(page, 'pay-difference');

  const other = await page.context().newPage();
  await lookUp(other, product, mobile);
  await expect(other.getByText('有一项修改待支付 ¥40.00')).toBeVisible();
  await lookAllWays(other, 'unpaid-change');
  await other.getByRole('button', { name: '支付差价' }).click();
  await expect(other.getByRole('button', { name: '支付 ¥40.00' })).toBeVisible();
  await page.getByRole('radio', { name: /微信支付/ }).check();
  await buyer.press('支付 ¥40.00');
  await buyer.payAt(await buyer.openCashier());
  await expect(page.getByText('已修改。')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText('¥170.00')).toBeVisible();
  await expect(other.getByText('已修改。')).toBeVisible({ timeout: 30_000 });
  await other.close();

  await buyer.press('修改保单');
  await buyer.press('添加出行人');
  const joiner = page.getByRole('group', { name: '新增出行人 1' });
  await joiner.getByLabel('姓名', { exact: true }).fill('沈小满');
  await joiner.getByLabel('证件号码').fill('310104202406014824');
  await joiner.getByLabel('与投保人的关系').selectOption('3');
  await page.getByRole('checkbox', { name: /监护人/ }).check();
  await buyer.press('查看差价');
  await buyer.press('同意并继续');
  await expect(joiner.getByLabel('护照号码')).toHaveAccessibleDescription(/护照/);
  await lookAllWays(page, 'joiner');
  await joiner.getByLabel('护照号码').fill('EK1002003');
  await page.getByLabel('不再出行').check();
  await buyer.press('查看差价');
  await expect(dialog).toContainText(/SHEN XIAOMAN.*¥34\.00 将在 3 个工作日内退回付款的微信账户/);
  await lookAllWays(page, 'refund');
  await buyer.press('确认修改');
  await expect(page.getByText('¥34.00 将原路退回')).toBeVisible();
  const started = page.waitForEvent('download');
  await buyer.press('下载电子保单');
  await (await started).saveAs(test.info().outputPath('changed.pdf'));

  await buyer.press('修改保单');
  await page.getByLabel('结束日期').fill(inDays(220));
  await buyer.press('查看差价');
  await buyer.press('确认并支付');
  await expect(dialog).toContainText('待支付');
  await page.keyboard.press('Escape');
  await buyer.press('撤销修改');
  await expect(page.getByText('这项修改未生效')).toBeVisible();
});

test('hosted mode hands the buyer over and brings them back, and the partner never sees what was typed @journey', async ({
  page,
  product,
  heard,
}) => {
  await page.goto(`${product.partnerUrl}/hosted.html`);
  await buyer.chooseTrip();
  await page.getByLabel('开始日期').fill(inDays(150));
  await page.getByLabel('结束日期').fill(inDays(152));
  await expect(buyer.total).toContainText('130.00');
  await look(page, 'hosted');
  await buyer.press('立即投保');
  await expect(page).toHaveURL(/insure\/astp\/addPolicy/);
  await buyer.press('阅读投保文件');
  await buyer.agreeToAll();
  await buyer.fillHolder();
  await buyer.declare();
  await buyer.placeAndPay();
  await page.getByRole('link', { name: '返回 VASCO' }).click();

  await expect(page.getByText('已通过邮件发给投保人，内地手机号另有短信')).toBeVisible();
  await expect(page.getByRole('link', { name: '下载电子保单' })).toBeHidden();
  expect(heard.of('issued')).toEqual([expect.objectContaining({ reference: 'BOOKING-7' })]);

  await open(
    page,
    product,
    `${applyFor('TRAVEL-VISA', 'pearl', 150)}&channel=39726&return=https://elsewhere.example/`,
  );
  await expect(buyer.total).toContainText('135.00');
  await expect(page.getByRole('link', { name: /返回/ })).toBeHidden();
});

test('Back finds the list as it was', async ({ page, product }) => {
  await open(page, product, 'astp/home?utm_source=poster');
  await page.getByRole('tab', { name: '保险公司' }).click();
  await buyer.press(/显示全部/);
  const last = page.getByRole('link', { name: /查看详情/ }).last();
  await expect(last).toHaveAttribute('href', /utm_source=poster/);
  await last.click();
  await expect(page.getByRole('tab', { name: '保障内容' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('保险公司');
  await expect(last).toBeInViewport();
});

test('a trip, its filter and its comparison are in the address, and each total is the checkout’s', async ({
  page,
  product,
}) => {
  await open(page, product, `astp/home?to=FR.IT&start=${inDays(20)}&end=${inDays(31)}&who=a.a.8`);
  await expect(page.getByRole('banner')).toContainText('SAMPLE-000000');
  await expect(
    page.getByRole('banner').getByRole('link', { name: /400-000-0100/ }),
  ).toHaveAttribute('href', 'tel:4000000100');
  await buyer.press('含旅程延误');
  await buyer.press(/显示全部/);
  const ticks = page.getByRole('checkbox', { name: /^对比/ });
  for (const name of [EMERALD, '海岚', '全年'])
    await ticks.and(page.getByLabel(name)).first().check();
  await lookAllWays(page, 'fitting');
  await buyer.press('开始对比');
  await page.reload();
  await expect(page.getByRole('dialog').getByRole('link', { name: /^投保/ })).toHaveCount(3);
  await lookAllWays(page, 'comparison');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('button', { name: '含旅程延误', pressed: true })).toBeVisible();

  // Someone who has begun typing for a smaller party still gets the total that they were shown.
  const list = page.url();
  await open(page, product, applyFor('TRAVEL-VISA', 'pearl', 20));
  await toDetails();
  await buyer.fillHolder();
  for (const address of [`${list}&only=annual`, list.replace('has=delay', 'has=sports')]) {
    await page.goto(address);
    const card = cardOf(page, /./).first();
    const [, total] = /¥([\d,.]+) 3 人共/.exec(await card.textContent());
    await card.getByRole('link', { name: /^投保/ }).click();
    await expect(buyer.total).toContainText(total);
  }

  await open(page, product, `astp/home?to=FR&start=${inDays(20)}&end=${inDays(110)}&who=85`);
  await expect(page.getByRole('heading', { name: '没有适合这次行程的计划' })).toBeVisible();
  await look(page, 'nothing-fits');
});

test('every home is served, and its contact form reaches the broker', async ({ page, product }) => {
  const { homes } = await (await fetch(`${product.url}/insure/config.json`)).json();
  expect(homes).toHaveLength(12);
  for (const { path, channel } of homes) {
    await open(page, product, path);
    await expect(page.getByRole('link', { name: /查看详情/ }).first()).toHaveAttribute(
      'href',
      new RegExp(`channel=${channel}`),
    );
    await look(page, path.replace(/\W/g, '-'));
  }
  await open(page, product, 'vasco/CallCenter');
  for (const [label, text] of Object.entries({
    您的姓名: '林晓棠',
    联系电话: '021-12345678',
    想咨询什么: '老人能投保吗',
  }))
    await page.getByLabel(label).fill(text);
  await lookAllWays(page, 'home');
  await buyer.press('请联系我');
  await expect(page.getByText('提交成功')).toBeVisible();
  expect((await product.baodan('channels', 'contacts')).stdout).toContain('869931 林晓棠');

  await open(page, product, 'astp/productDetail?p=TRAVEL-VISA&tab=claims');
  await expect(page.getByRole('tab')).toHaveCount(6);
  await expect(page.getByRole('tabpanel')).toContainText('+86 21 0000 0120');
  await page.getByRole('tab', { name: '保障内容' }).click();
  await lookAllWays(page, 'product');
});

test('no page shifts by more than 0.05 as it loads', async ({ page, product }) => {
  const shiftOf = await watchLayoutShift(page);
  const pages = {
    'astp/?lang=zh-cn': '查看详情',
    [`astp/home?to=FR&start=${inDays(9)}&end=${inDays(20)}&who=a.8`]: '2 人共',
    'vasco/CallCenter': '查看详情',
    'astp/productDetail?p=TRAVEL-VISA': '意外身故',
    [applyFor('TRAVEL-VISA', 'pearl', 9)]: '135.00',
    'astp/policyQuery': '投保人手机号',
    'astp/?lang=en': 'See details',
  };
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 844 });
    for (const [path, words] of Object.entries(pages)) {
      await open(page, product, path);
      await expect(page.getByText(words).filter({ visible: true }).first()).toBeVisible();
      await page.waitForLoadState('networkidle');
      expect.soft(await shiftOf(), `${path} at ${width}`).toBeLessThan(0.05);
    }
  }
});

test.describe('inside WeChat', () => {
  test.use({ userAgent: `${devices['iPhone 13'].userAgent} MicroMessenger/8.0` });

  test('Alipay and downloads come with what to do instead', async ({ page, product }) => {
    await open(page, product, applyFor('TRAVEL-VISA', 'pearl', 180));
    await toDetails();
    await buyer.fillHolder();
    await buyer.declare();
    await buyer.press('提交订单');
    await page.getByRole('radio', { name: '支付宝' }).check();
    await buyer.press(/支付 ¥/);
    await page.getByRole('link', { name: '在本机支付' }).click();
    await expect(page.getByRole('alert')).toContainText('在浏览器中打开');
    await page.getByRole('link', { name: /返回投保页面/ }).click();
    await buyer.pay();
    await expect(page.getByText('微信内无法下载文件')).toBeVisible();
  });
});
