import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { expect } from './fixtures.js';

// Everyone here is made up.
export const FAMILY = [
  { name: '林晓棠', idNumber: '310104199003074828', pinyin: 'LIN XIAOTANG', passport: 'EJ4820011' },
  { name: '周砚秋', idNumber: '44030519851123106X', pinyin: 'ZHOU YANQIU', passport: 'EJ4821903' },
  { name: '林小满', pinyin: 'LIN XIAOMAN', passport: 'EK1002003' },
];

export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Says yes to an offer, and ticks its boxes. The placeholder has none, so they may come later. */
export async function acceptOffer(page) {
  await page.getByRole('radio').first().check();
  const boxes = page.getByRole('checkbox');
  await boxes.first().waitFor();
  for (const box of await boxes.all()) await box.check();
}

/** Someone using the checkout by what it says, in either language. */
export class Buyer {
  /** `page` may be a part of one, where it has two checkouts. */
  constructor(page, leavesInDays = 40) {
    this.page = page;
    this.leavesInDays = leavesInDays;
    this.total = page.getByRole('region', { name: /您的保单|Your policy/ }).getByRole('status');
    this.holder = page.getByRole('group', { name: /^(投保人|Policyholder)$/ });
    this.destinations = page.getByRole('combobox', { name: /目的地|Destinations/ });
  }

  insured = (number) =>
    this.page.getByRole('group', { name: new RegExp(`^(被保险人|Insured person) ${number}$`) });

  press = (name) => this.page.getByRole('button', { name }).click();

  /** Opens a section that has folded into a line, and gives it. */
  async edit(section) {
    await section.getByRole('button', { name: /^(修改：|Edit: )/ }).click();
    return section;
  }

  async chooseTrip() {
    const { page } = this;
    await this.destinations.fill('法');
    await page.getByRole('option', { name: /法国|France/ }).click();
    await this.destinations.fill('ital');
    await this.destinations.press('Enter');
    await page.getByLabel(/开始日期|Start date/).fill(inDays(this.leavesInDays));
    await page.getByLabel(/结束日期|End date/).fill(inDays(this.leavesInDays + 11));
    await expect(this.total).toContainText('210.00');
  }

  async addFamily(whileOpen = () => {}) {
    await this.press(/出行人|Travellers/);
    await this.press(/增加成人|Add one: Adult/);
    await this.press(/增加儿童|Add one: Child/);
    await expect(this.total).toContainText('588.00');
    await whileOpen();
    await this.press(/完成|Done/);
  }

  /** Reads each document that the open dialog goes through. */
  async agreeToAll() {
    const dialog = this.page.getByRole('dialog');
    const agree = dialog.getByRole('button', { name: /我已阅读并同意|I have read and agree/ });
    const [, total] = /(?:共|of|\/) (\d)/.exec(await dialog.getByRole('status').innerText());
    for (let number = 1; number <= total; number++) {
      await expect(dialog.getByRole('status')).toContainText(new RegExp(`(第|Document) ${number}`));
      // A busy browser can miss the key in a dialog that it has only just opened.
      await expect(async () => {
        await dialog.getByRole('document').press('End');
        await expect(agree).toBeEnabled({ timeout: 3_000 });
      }).toPass({ timeout: 20_000 });
      await agree.click();
    }
    await expect(dialog).toBeHidden();
  }

  /** To the use of ID data, and as the guardian of any child. */
  async consent() {
    const ticks = this.page
      .getByRole('group', { name: /个人信息授权|Use of personal data/ })
      .getByRole('checkbox');
    await ticks.first().waitFor();
    for (const tick of await ticks.all()) await tick.check();
  }

  async declare() {
    await this.consent();
    await this.press(/投保人与被保险人声明|Declaration by applicant/);
    await this.agreeToAll();
  }

  async fillIdentity(group, { name, idNumber }) {
    await group.getByLabel(/^(姓名|Name)$/).fill(name);
    await group.getByLabel(/证件号码|ID number/).fill(idNumber);
  }

  async fillPassport(group, { pinyin, passport }) {
    await group.getByLabel(/姓名拼音|Name in pinyin/).fill(pinyin.toLowerCase());
    await group.getByLabel(/护照号码|Passport number/).fill(passport);
  }

  async fillHolder(mobile = '138 0000 0000') {
    await this.fillIdentity(this.holder, FAMILY[0]);
    await this.holder.getByLabel(/手机号|Mobile/).fill(mobile);
    await this.holder.getByLabel(/邮箱|Email/).fill('lin@example.com');
    await this.fillPassport(this.insured(1), FAMILY[0]);
  }

  async fillFamily() {
    const [spouse, child] = [this.insured(2), this.insured(3)];
    await spouse.getByLabel(/关系|Relationship/).selectOption('2');
    await this.fillIdentity(spouse, FAMILY[1]);
    await this.fillPassport(spouse, FAMILY[1]);

    await child.getByLabel(/关系|Relationship/).selectOption('3');
    await child.getByLabel(/证件类型|ID type/).selectOption('2');
    await this.fillIdentity(child, { name: FAMILY[2].name, idNumber: FAMILY[2].passport });
    await child.getByLabel(/出生日期|Date of birth/).fill(inDays(-7 * 365).replaceAll('-', ''));
    await child.getByLabel(/性别|Gender/).selectOption('F');
    await child.getByLabel(/姓名拼音|Name in pinyin/).fill(FAMILY[2].pinyin);
  }

  /** One traveller, up to the point of placing the order. */
  async fillEverything() {
    await this.chooseTrip();
    await this.fillFromPrice();
  }

  async fillFromPrice() {
    await this.press('立即投保');
    await this.press('阅读投保文件');
    await this.agreeToAll();
    await this.fillHolder();
    await this.declare();
  }

  /** From the last step of the form to the policy. */
  async placeAndPay() {
    await this.consent();
    await this.press('提交订单');
    await this.pay();
  }

  async pay() {
    await this.press(/支付 ¥/);
    const cashier = await this.page.getByRole('link', { name: /模拟收银台/ }).getAttribute('href');
    const headers = { 'content-type': 'application/json' };
    await fetch(cashier, { method: 'POST', headers, body: '{"outcome": "paid"}' });
    await expect(this.page.getByRole('heading', { name: '投保成功' })).toBeVisible({
      timeout: 30_000,
    });
  }

  async openCashier() {
    const opened = this.page.context().waitForEvent('page');
    await this.page.getByRole('link', { name: /模拟收银台|simulated cashier/ }).click();
    return opened;
  }

  async payAt(cashier) {
    await cashier.getByRole('button', { name: /Pay/ }).click();
    await expect(cashier.getByRole('status')).toContainText('Paid');
    await cashier.close();
  }

  /** The text of each page of the e-policy. */
  async downloadPolicy(saveAs) {
    const started = this.page.waitForEvent('download');
    await this.page.getByRole('link', { name: /下载电子保单|Download the e-policy/ }).click();
    const download = await started;
    if (saveAs) await download.saveAs(saveAs);
    return (await extractText(new Uint8Array(await readFile(await download.path())))).text;
  }
}
