import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { logIn, ok } from '../apps/server/src/testing/portal.js';
import { root } from '../scripts/run.js';
import { Buyer } from './buyer.js';
import { agreeWhenAsked, expect } from './fixtures.js';

export const PICTURES = join(root, 'apps/server/src/testing/pictures');

export const textOf = async (path) =>
  (await extractText(new Uint8Array(await readFile(path)), { mergePages: true })).text;

/** The product's server, as the server's own test helpers ask it. */
export const asking = ({ url }) => ({
  url,
  async ask(path, body, headers = {}) {
    const sent = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(url + path, {
      ...sent,
      headers: { ...(body && { 'content-type': 'application/json' }), ...headers },
    });
    return { headers: response.headers, ...(await response.json()) };
  },
});

export const csvOf = (people, columns = { 职业: 'job' }) => ({
  name: 'staff.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    [
      ['姓名', '身份证号', ...Object.keys(columns)],
      ...people.map((person) => [
        person.name,
        person.idNumber,
        ...Object.values(columns).map((field) => person[field]),
      ]),
    ].join('\n'),
  ),
});

/** Someone using the portal. */
export class Seller extends Buyer {
  constructor(page, product) {
    super(page);
    this.product = product;
    this.dialog = page.getByRole('dialog');
  }

  open = (path) => this.page.goto(`${this.product.url}/insure/${path}`);

  async linkTo(code) {
    const login = await logIn(asking(this.product));
    const { products } = await ok(login.ask('/api/customer/productCode'));
    const { sign } = products.find(({ productCode }) => productCode === code);
    return `${this.product.url}/insure/index?${new URLSearchParams({ p: code, u: 'demo', sign })}`;
  }

  /** In the login dialog, or on the login page. */
  async logIn(name = 'demo', password = 'demo-password') {
    await this.page.getByLabel('账号', { exact: true }).fill(name);
    await this.page.getByLabel('密码', { exact: true }).fill(password);
    await this.page.getByLabel('密码', { exact: true }).press('Enter');
    await expect(this.page.getByRole('button', { name: '退出登录' })).toBeVisible();
    await expect(this.page.getByLabel('密码', { exact: true })).toBeHidden();
  }

  async give(button, file) {
    await agreeWhenAsked(this.page);
    const chooser = this.page.waitForEvent('filechooser');
    await this.press(button);
    await (await chooser).setFiles(file);
  }

  /** Keeps the file in test-results, and gives its path. */
  async download(button, saveAs) {
    const started = this.page.waitForEvent('download');
    await this.press(button);
    await (await started).saveAs(saveAs);
    return saveAs;
  }

  /** Uploads a product's file with the one that it is based on, as downloaded. Gives both. */
  async giveProduct(baseCode, name, yaml) {
    const started = this.page.waitForEvent('download');
    await this.page
      .getByRole('row', { name: baseCode })
      .getByRole('button', { name: '下载' })
      .click();
    const base = await started;
    const files = [
      { name, buffer: Buffer.from(yaml) },
      { name: base.suggestedFilename(), buffer: await readFile(await base.path()) },
    ].map((file) => ({ ...file, mimeType: 'text/plain' }));
    await this.give('上传产品文件', files);
    return files;
  }

  async readDocuments() {
    await this.press('阅读投保文件');
    await this.agreeToAll();
  }

  async findCompany(name = '北京示例科技有限公司') {
    await this.page.getByRole('combobox', { name: '查找企业' }).fill(name.slice(0, 4));
    await this.page.getByRole('option', { name }).click();
    await expect(this.page.getByLabel('企业名称')).toHaveValue(name);
  }

  async fillContact() {
    await this.page.getByLabel('联系人').fill('林晓棠');
    await this.page.getByLabel('手机号').fill('13800000001');
    await this.page.getByLabel('邮箱').fill('hr@example.com');
  }

  async payFromBalance() {
    await this.page.getByRole('radiogroup', { name: '支付方式' }).waitFor();
    // Outside the portal it has to be asked for.
    if (await this.page.getByRole('button', { name: '其他支付方式' }).isVisible())
      await this.press('其他支付方式');
    await this.page.getByRole('radio', { name: '账户余额' }).check();
    await this.press(/^支付 ¥/);
    await this.dialog.getByLabel('账号').fill('demo');
    await this.dialog.getByLabel('支付密码').fill('demo-password');
    await this.press('确认支付');
  }

  seesPolicy = () =>
    expect(this.page.getByRole('heading', { name: '投保成功', level: 1 })).toBeVisible({
      timeout: 60_000,
    });
}

/** Gives the function that reads an order's timeline, in English. */
export async function timelineAt(product, policyId) {
  const seller = await logIn(asking(product));
  const english = { 'accept-language': 'en' };
  return async () =>
    (await seller.ask('/api/evidence/queryTrail', { policyId }, english)).content.entries.map(
      ({ text }) => text,
    );
}
