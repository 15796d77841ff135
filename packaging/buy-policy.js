import { Buyer, FAMILY } from '../e2e/buyer.js';
import { expect } from '../e2e/fixtures.js';

// One person cannot be insured twice for the same days.
let trips = 0;

/** A whole sale in the checkout at this address, down to the name in the PDF. */
export async function buyPolicy(page, address, Kind = Buyer) {
  const buyer = new Kind(page, 20 * ++trips);
  await page.goto(address);
  await buyer.fillEverything();
  await buyer.press('提交订单');
  await buyer.press('支付 ¥210.00');
  await buyer.payAt(await buyer.openCashier());
  expect((await buyer.downloadPolicy()).join()).toContain(FAMILY[0].name);
}
