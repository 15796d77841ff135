import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  endorse,
  logIn,
  ok,
  orderOf,
  place,
  policyOf,
  staff,
  until,
} from '../apps/server/src/testing/portal.js';
import { copyProducts } from '../apps/server/src/testing/sample-products.js';
import { expect, test } from './fixtures.js';
import { look, lookAllWays } from './look.js';
import { asking, csvOf, PICTURES, Seller, textOf } from './seller.js';

test.describe.configure({ mode: 'parallel' });

const DAY = 86_400_000;
const dayAfter = (date, days) =>
  new Date(new Date(date).getTime() + days * DAY).toISOString().slice(0, 10);
const yearAfter = (date) => new Date(date).setUTCFullYear(Number(date.slice(0, 4)) + 1);
const startDate = dayAfter(Date.now(), 5);
const termDays = (yearAfter(startDate) - new Date(startDate)) / DAY;

const clerks = (count, from) => staff(count, from, { job: '内勤人员' });
const yuan = (fen) => `¥${(fen / 100).toLocaleString('en-US', { minimumFractionDigits: 2 })}`;

let seller;
test.beforeEach(({ page, product }) => void (seller = new Seller(page, product)));

async function groupOrder(product, insured, from = startDate) {
  const term = { startDate: from, endDate: dayAfter(yearAfter(from), -1) };
  const server = asking(product);
  const login = await logIn(server);
  return {
    server,
    login,
    order: await orderOf(server, login, 'GROUP-ACCIDENT', { policy: term, insured }),
  };
}

const seesHeading = (page, name) =>
  expect(page.getByRole('heading', { name, level: 1 })).toBeVisible({ timeout: 60_000 });

test('a year in the life of a group policy, with the money right to the fen @journey', async ({
  page,
  product,
}, info) => {
  const [people, cook] = [clerks(5, 1_000), staff(1, 1_010, { job: '厨师' })[0]];
  const { server, login, order } = await groupOrder(product, people.slice(0, 4));
  const balance = async () =>
    Math.round((await login.ask('/api/authorization/queryBalance', {})).content.balance * 100);
  const opening = await balance();
  await policyOf(server, order);
  const share = (yearly, fromDay) => Math.round((yearly * (termDays - fromDay)) / termDays);
  let spent = 4 * 9_600;
  expect(await balance()).toBe(opening - spent);

  await seller.open(`policyManage?search=${people[2].idNumber}`);
  await seller.logIn();
  await expect(page.getByRole('row')).toHaveCount(2);
  await lookAllWays(page, 'policies');

  async function sendList(fromDay, list, summary, fen) {
    await page.getByRole('link', { name: '加减人' }).click();
    await page.getByLabel('生效日期').fill(dayAfter(startDate, fromDay));
    await seller.give('上传本月全员名单', csvOf(list));
    await expect(page.getByText(summary)).toBeVisible();
    if (fromDay === 200) await lookAllWays(page, 'endorse');
    await seller.press('试算批改保费');
    await expect(seller.dialog).toContainText(`应补保费${yuan(fen)}`);
    await look(page, `review-${fromDay}`);
    await seller.press('提交批改');
    await seesHeading(page, '批单');
    if (fromDay === 200) await lookAllWays(page, 'endorsement');
    await seller.payFromBalance();
    await seesHeading(page, '批改完成');
    spent += fen;
    expect(await balance()).toBe(opening - spent);
    const pdf = await textOf(
      await seller.download('下载批单', info.outputPath(`endorsement-${fromDay}.pdf`)),
    );
    expect(pdf).toContain(list.at(-1).idNumber);
    if (fromDay === 200) await lookAllWays(page, 'batch-result');
    await page.getByRole('link', { name: '查看批单' }).click();
    await page.getByRole('link', { name: '查看保单' }).click();
  }
  await sendList(100, people, '新增 1 人，减少 0 人，不变 4 人', share(9_600, 100));
  await sendList(
    200,
    [...people.slice(1), cook],
    '新增 1 人，减少 1 人，不变 4 人',
    share(18_000, 200) - share(9_600, 200),
  );

  const members = page.getByRole('region', { name: '被保险人' });
  for (const [day, covered] of [
    [99, people.slice(0, 4)],
    [199, people],
    [200, [...people.slice(1), cook]],
  ]) {
    await page.getByLabel('哪一天在保').fill(dayAfter(startDate, day));
    await expect(members.locator('tbody tr')).toContainText(covered.map(({ name }) => name));
    await expect(members.locator('tbody tr')).toHaveCount(covered.length);
  }

  for (const purpose of ['申请发票', '重开发票']) {
    await seller.press(purpose);
    await expect(page.getByLabel('纳税人识别号')).toHaveValue(order.salPolicyHolder.idNumber);
    await seller.dialog.getByRole('button', { name: '提交', exact: true }).click();
    if (purpose === '重开发票')
      await expect(page.getByText(`发票 ${yuan(spent)}：已冲红`)).toBeVisible();
    await expect(page.getByText(`发票 ${yuan(spent)}：已开具`)).toBeVisible({ timeout: 60_000 });
  }
  await seller.press('退款账户');
  await page.getByLabel('开户银行').fill('示例银行');
  await seller.dialog.getByLabel('账号').fill('6200 0000 0000 1234');
  await look(page, 'refund-account');
  await seller.press('保存');
  await expect(page.getByText('退款账户已更改')).toBeVisible();
  await lookAllWays(page, 'policy');

  await seller.press('退保');
  await expect(seller.dialog).toContainText(`退还金额${yuan(spent)}`);
  await seller.press('确认退保');
  await expect.poll(balance, { timeout: 60_000 }).toBe(opening);
  await seller.open('balance');
  await expect(page.getByRole('row', { name: /支付保费/ }).first()).toContainText(
    `−${yuan(share(18_000, 200) - share(9_600, 200))}`,
  );
  await lookAllWays(page, 'balance');
});

test('a joiner who is refused is named, and a payment is noticed after a reload', async ({
  page,
  product,
}) => {
  const people = clerks(4, 1_050);
  const { server, order } = await groupOrder(product, people.slice(0, 3));
  const { policyNo } = await policyOf(server, order);
  await seller.open(`correct/GROUP-ACCIDENT?policyNo=${policyNo}`);
  await seller.logIn();
  await seller.give('导入 Excel', csvOf([people[3], people[0]]));
  await expect(page.getByRole('gridcell', { name: people[0].idNumber })).toBeVisible();
  await seller.press('试算批改保费');
  await expect(page.getByRole('region', { name: '不能增加的人员' }).locator('tbody')).toHaveText(
    `2${people[0].name}此人已在本保单中，请从增加人员中删除`,
  );
  await page.getByRole('checkbox', { name: '选择第 2 行' }).check();
  await seller.press('删除所选');
  await seller.press('试算批改保费');
  await seller.press('提交批改');
  await page.getByRole('radio', { name: '微信' }).check();
  await seller.press(/^支付 ¥/);
  const cashier = await page.getByRole('link', { name: /模拟收银台/ }).getAttribute('href');
  await seller.open(`correct/index?policyNo=${policyNo}`);
  await page.getByRole('link', { name: '查看批单' }).click();
  await expect(page.getByText('待支付')).toBeVisible();
  await page.request.post(cashier, { data: { outcome: 'paid' } });
  await seesHeading(page, '批改完成');
  await seller.open(`correctManage?search=${policyNo}`);
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await lookAllWays(page, 'endorsements');
});

test('another company’s list is doubted after a reload, and a change whose reply is lost is made once', async ({
  page,
  product,
}) => {
  const { server, order } = await groupOrder(product, clerks(4, 1_070));
  const { policyNo } = await policyOf(server, order);
  await seller.open(`correct/GROUP-ACCIDENT?policyNo=${policyNo}`);
  await seller.logIn();
  await seller.give('上传本月全员名单', csvOf(clerks(3, 1_080)));
  await expect(page.getByText('请确认没有传错文件')).toBeVisible();
  await page.reload();
  await seller.press('试算批改保费');
  await expect(seller.dialog).toContainText('请确认没有传错文件');

  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route('**/submitBatchData', loseReply, { times: 1 });
  await seller.press('提交批改');
  await expect(seller.dialog).toContainText('网络连接失败');
  await page.keyboard.press('Escape');
  await expect(page.getByText('上次提交没有收到答复')).toBeVisible();
  await lookAllWays(page, 'unanswered');
  await seller.press('试算批改保费');
  await seller.press('提交批改');
  await seesHeading(page, '批改完成');
  await seller.open(`correctManage?search=${policyNo}`);
  await expect(page.locator('tbody tr')).toHaveCount(1);
});

test('a corporate quotation is priced by tier, adjusted, and becomes a policy @journey', async ({
  page,
}, info) => {
  const people = staff(4, 1_100, { tier: '员工', of: '' });
  const census = people
    .with(0, { ...people[0], tier: '高管' })
    .with(3, { ...people[3], of: people[1].idNumber });
  await seller.open('premium');
  await seller.logIn();
  await lookAllWays(page, 'corporate-products');
  await page.getByRole('link', { name: '企业高端医疗险', exact: true }).click();
  await page.getByPlaceholder('年-月-日').first().fill(startDate);
  await page.getByLabel('层级名称').fill('员工');
  await seller.press('添加层级');
  const second = page.getByRole('group', { name: '层级 2' });
  await second.getByLabel('层级名称').fill('高管');
  await second.getByLabel('保障计划').selectOption('private');
  await second.getByRole('checkbox', { name: /牙科/ }).check();
  await seller.give('导入 Excel', csvOf(census, { 层级: 'tier', 所属员工证件号码: 'of' }));
  const total = 3 * 320_000 + 1_380_000 + 165_600;
  await expect(seller.total).toContainText(yuan(total).slice(1));
  await lookAllWays(page, 'tiers');
  await seller.press('立即投保');
  await seller.readDocuments();
  await seller.findCompany();
  await seller.fillContact();

  await seller.press('生成报价单');
  await seesHeading(page, '报价单');
  await seller.press('调整价格');
  await page.getByLabel('标准保费的百分比').fill('50');
  await seller.press('确认');
  await expect(seller.dialog.getByRole('alert')).toContainText('80');
  await page.getByLabel('标准保费的百分比').fill('90');
  await seller.press('确认');
  await expect(page.getByRole('definition').getByText(yuan(total * 0.9))).toBeVisible();
  await seller.give('上传材料', `${PICTURES}/business-licence.jpg`);
  await expect(page.getByRole('link', { name: /business-licence/ })).toBeVisible();
  const zip = await readFile(await seller.download('打包下载', info.outputPath('materials.zip')));
  expect(zip.includes('business-licence.jpg')).toBe(true);
  expect(
    await textOf(await seller.download('下载建议书', info.outputPath('proposal.pdf'))),
  ).toContain('高管');
  await lookAllWays(page, 'quotation');
  const quotation = page.url();
  await seller.open('priceManage');
  await expect(page.getByRole('row', { name: yuan(total * 0.9) })).toBeVisible();
  await lookAllWays(page, 'quotations');
  await page.goto(quotation);

  await seller.press('转为订单');
  await expect(seller.total).toContainText(yuan(total * 0.9).slice(1));
  await seller.press('立即投保');
  await seller.readDocuments();
  await seller.placeAndPay();
  await seller.seesPolicy();
  await page.getByRole('link', { name: '管理保单' }).click();
  await expect(page.getByRole('row', { name: people[0].name })).toContainText('高管');

  await page.getByRole('link', { name: '加减人' }).click();
  await page.getByRole('checkbox', { name: `减少${people[2].name}` }).check();
  await seller.press('试算批改保费');
  await expect(seller.dialog).toContainText(`应退保费${yuan(320_000 * 0.9)}`);
  await seller.press('提交批改');
  await seesHeading(page, '批改完成');
});

test('a bulk order gives each person a policy, and all of them as a zip @journey', async ({
  page,
}, info) => {
  const people = staff(3, 1_200);
  await seller.open('bbc-create');
  await seller.logIn();
  await page.getByRole('link', { name: '员工个人医疗险', exact: true }).click();
  await seller.give('导入 Excel', csvOf(people, {}));
  await expect(page.getByText('3 人').first()).toBeVisible();
  await seller.press('立即投保');
  await seller.readDocuments();
  await seller.findCompany();
  await seller.fillContact();
  await seller.placeAndPay();
  await expect(page.locator('tbody tr')).toHaveCount(3);
  await seller.press('电子保单');
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: '下载压缩包' }).click();
  await (await started).saveAs(info.outputPath('policies.zip'));
  const zip = await readFile(info.outputPath('policies.zip'));
  const numbers = await page.locator('tbody a').allTextContents();
  expect(numbers.filter((policyNo) => zip.includes(policyNo))).toHaveLength(3);
  await lookAllWays(page, 'bulk-result');
});

test('an unpaid order is found, cancelled and deleted, and a renewal waits for its day', async ({
  page,
  product,
}) => {
  const people = clerks(6, 1_300);
  const { server, order } = await groupOrder(product, people.slice(0, 3));
  const { policyId } = await place(server, order);
  await seller.open('order');
  await seller.logIn();
  await page.getByRole('main').getByRole('searchbox').fill(people[1].idNumber);
  await page.getByLabel('状态').selectOption('unpaid');
  await seller.press('查询');
  await expect(page).toHaveURL(/search=\d{17}.&status=unpaid/);
  await page.reload();
  await expect(page.locator('tbody tr')).toContainText([/订单 \d{4} \d{4}/]);
  await lookAllWays(page, 'orders');
  await page.locator('tbody a').click();
  await seller.press('撤销申请');
  await seller.press('确认撤销');
  await seller.press('删除');
  await seller.press('确认');
  await seesHeading(page, '订单管理');
  await seller.open(`order?search=${policyId}`);
  await expect(page.getByText('暂无记录')).toBeVisible();

  const { policyNo } = await policyOf(server, (await groupOrder(product, people.slice(3))).order);
  await seller.open(`policyInfo/?policyNo=${policyNo}`);
  await seller.press('续保');
  await expect(page.getByRole('alert')).toContainText(
    `自 ${dayAfter(yearAfter(startDate), -90)} 起可以续保`,
  );
});

test('one search finds a sale by part of a name, and its list adds it up', async ({
  page,
  product,
}) => {
  const people = [...clerks(2, 1_340), ...staff(1, 1_342, { name: '欧阳青' })];
  const { server, order } = await groupOrder(product, people);
  const { policyNo, orderNo } = await policyOf(server, order);
  await seller.open('policyManage');
  await seller.logIn();
  const box = page.getByRole('banner').getByRole('searchbox');
  await box.fill('欧阳');
  await box.press('Enter');
  await page.reload();
  await expect(page.getByRole('row', { name: policyNo })).toHaveCount(2);
  await expect(box).toHaveValue('欧阳');
  await lookAllWays(page, 'search');
  await seller.open(`policyManage?search=${orderNo}`);
  await page.getByLabel('产品').selectOption({ label: '团体意外险' });
  await seller.press('查询');
  await expect(page).toHaveURL(/productCode=GROUP-ACCIDENT/);
  await expect(page.getByRole('group', { name: '合计' })).toContainText('净保费¥288.00');
});

test('a policy is renewed for the next year with its people', async ({ page, product }) => {
  // So that a policy of today's can be renewed today.
  const openEarly = (text) => text.replace('maxLeadDays: 90', 'maxLeadDays: 400');
  const folder = await copyProducts(
    join(product.folder, 'early'),
    openEarly,
    'group-accident.yaml',
  );
  await product.restart({ changes: { BAODAN_PRODUCTS_DIR: folder } });
  const people = clerks(4, 1_350);
  const { server, login, order } = await groupOrder(product, people.slice(0, 3));
  const { policyNo } = await policyOf(server, order);
  await seller.open(`policyInfo/?policyNo=${policyNo}`);
  await seller.logIn();
  await seller.press('续保');
  await expect(seller.total).toContainText('288.00');
  await endorse(server, login, {
    policyNo,
    effectiveDate: dayAfter(startDate, 1),
    salInsuredList: people.slice(3),
  });
  await page.reload();
  await expect(page.getByText('尚未反映到这里')).toBeVisible();
  await lookAllWays(page, 'outdated-renewal');
  await seller.press('用当前名单更新');
  await expect(seller.total).toContainText('384.00');
  await seller.press('立即投保');
  await seller.readDocuments();
  await seller.placeAndPay();
  await seller.seesPolicy();
  await page.getByRole('link', { name: '管理保单' }).click();
  await expect(page).not.toHaveURL(new RegExp(policyNo));
  const members = page.getByRole('region', { name: '被保险人' }).locator('tbody tr');
  await expect(members).toContainText(people.map(({ name }) => name));
  await expect(members.first()).toContainText(dayAfter(yearAfter(startDate), 0));
  await product.restart();
});

test('the operator records a claim @journey', async ({ page, product }) => {
  const { server, login, order } = await groupOrder(
    product,
    clerks(3, 1_400),
    dayAfter(Date.now() + DAY / 3, 0),
  );
  const { policyNo, policyId } = await policyOf(server, order);
  await seller.open('operator');
  await seller.logIn('operator');
  const openTab = (name) => page.getByRole('tab', { name }).click();

  await openTab(/^理赔/);
  await page.getByLabel('保单号', { exact: true }).fill(policyNo);
  await seller.press('登记理赔');
  await expect(seller.dialog).toContainText(order.salPolicyHolder.name);
  await seller.press('确认');
  await expect(page.getByText('已完成')).toBeVisible();
  const { history } = (await login.ask('/api/authorization/queryOrderDetails', { policyId }))
    .content;
  expect(history.at(-1).event).toBe('claimed');

  await lookAllWays(page, 'operator');
  for (const name of ['发票', '证照审核', '转账退款', '联系请求', '导出记录']) {
    await openTab(name);
    await look(page, `operator-${name}`);
  }
});

test('the operator settles a refund and passes a certificate', async ({ page, product }) => {
  const { server, login, order } = await groupOrder(product, clerks(3, 1_450));
  const { policyNo } = await policyOf(server, order, '3');
  await server.ask('/sandbox/switches', { gateway: 'refuses-refunds' });
  await ok(login.ask('/api/authorization/policyOperation/cancel', { policyNo, refund: 288 }));
  const operator = await logIn(server, 'operator');
  await until(
    () => operator.ask('/api/operator/queryDesk', {}),
    ({ refunds }) => refunds.length > 0,
    250,
  );
  await server.ask('/sandbox/switches', { gateway: 'normal' });
  const uploaded = await page.request.post(`${product.url}/api/file/upload`, {
    multipart: { multipartFile: createReadStream(`${PICTURES}/business-licence.jpg`) },
  });
  const company = { enterpriseName: '虚构贸易有限公司', idNo: '91310000EXAMPLE502', idType: '1' };
  await ok(
    server.ask('/api/company/addCertificate', { ...company, idPhoto: await ok(uploaded.json()) }),
  );

  await seller.open('operator?tab=refunds');
  await seller.logIn('operator');
  await expect(page.getByRole('row', { name: '¥288.00' })).toBeVisible();
  await lookAllWays(page, 'operator-refunds');
  await seller.press('登记转账');
  await page.getByLabel('银行流水号').fill('T-20418');
  await seller.press('确认');
  await expect(page.getByRole('tab', { name: '转账退款', exact: true })).toBeVisible();

  await page.getByRole('tab', { name: '证照审核' }).click();
  const certificate = page.getByRole('row', { name: company.enterpriseName });
  await lookAllWays(page, 'operator-certificates');
  await certificate.getByRole('button', { name: '通过' }).click();
  await expect(certificate).toBeHidden();
});

test('every specified page of servicing and corporate health opens', async ({ page }) => {
  await seller.open('login');
  await seller.logIn();
  for (const [path, heading] of Object.entries({
    priceManage: '询价管理',
    order: '订单管理',
    policyManage: '保单管理',
    correctManage: '批单管理',
    'policyInfo/': '保单管理',
    'policyInfo/index': '保单管理',
    correct: '选择要批改的保单',
    'correct/GROUP-ACCIDENT': '选择要批改的保单',
    'correct/details': '批单管理',
    'batch-result': '链接中没有订单',
    premium: '企业健康险报价',
    gytx: '企业高端医疗险',
    'premium/MedilinkGroupZHXpremium': /医疗|健康/,
    'MedilinkGroupZHXpremium/result': '链接中没有订单',
    MedilinkGroupZRYpremium: /医疗|健康/,
    'bbc-create': '批量投保',
  })) {
    await seller.open(path);
    await seesHeading(page, heading);
    await page.waitForLoadState('networkidle');
    await look(page, path.replace(/\W/g, '-'));
  }
});
