import { extractText } from 'unpdf';
import { expect } from 'vitest';
import { ok } from './portal.js';

// Everyone here is made up.
export const LIN = {
  name: '林晓棠',
  idType: '1',
  idNumber: '310104199003074828',
  birthDate: '1990-03-07',
  gender: 'F',
};

export const FAMILY = [
  { ...LIN, pinyin: 'LIN XIAOTANG', passportNumber: 'EJ4820011', relationship: '1' },
  {
    name: '沈望舒',
    idType: '2',
    idNumber: 'EJ4821903',
    birthDate: '1992-12-25',
    gender: 'M',
    pinyin: 'SHEN WANGSHU',
    passportNumber: 'EJ4821903',
    relationship: '2',
  },
  {
    name: '沈小满',
    idType: '2',
    idNumber: 'EK1002003',
    birthDate: '2019-05-21',
    gender: 'F',
    pinyin: 'SHEN XIAOMAN',
    passportNumber: 'EK1002003',
    relationship: '3',
  },
];

export const SAVE = '/api/policy/saveTravelOrder';

/** Two adults and a child, twelve days in France and Italy on the emerald plan: 588 yuan. */
export async function familyOrder(server, { policy = {}, holder = {}, insured = FAMILY } = {}) {
  const rules = await server.ask(
    `/api/premium/queryInsuranceRules/${policy.productCode ?? 'TRAVEL-VISA'}`,
  );
  return {
    salPolicy: {
      productCode: 'TRAVEL-VISA',
      planCode: 'emerald',
      channelId: '39726',
      startDate: '2027-02-03',
      endDate: '2027-02-14',
      destinations: ['FR', 'IT'],
      totalPremium: 588,
      agreedMaterialIds: rules.content.mandatoryMaterialIds,
      ...policy,
    },
    salPolicyHolder: {
      holderType: 'I',
      ...LIN,
      mobile: '13800000000',
      email: 'lin@example.com',
      ...holder,
    },
    salInsuredList: insured,
  };
}

export async function saveOrder(server, changes?, headers?) {
  const reply = await server.ask(SAVE, await familyOrder(server, changes), headers);
  expect(reply.returnMsg).toBe('成功');
  return { policyId: reply.content, token: { 'order-token': reply.headers.get('order-token') } };
}

export const startPayment = (server, policyId, payMethod = '3') =>
  server.ask('/api/pay/icyPay', { policyId, payMethod }, { 'content-type': 'text/plain' });

export const payAtCashier = (payUrl, how = {}) =>
  fetch(payUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ outcome: 'paid', ...how }),
  });

/** An order with a payment under way. */
export async function unpaidOrder(server, changes?, payMethod?) {
  const order = await saveOrder(server, changes);
  return { ...order, ...(await startPayment(server, order.policyId, payMethod)).content };
}

export async function waitForPolicy(server, policyId) {
  const ask = () => server.ask('/api/policy/queryPolicyResult', { policyId });
  await expect.poll(async () => (await ask()).returnCode).toBe('00');
  return (await ask()).content;
}

export async function buy(server, changes?) {
  const order = await unpaidOrder(server, changes);
  await payAtCashier(order.payUrl);
  return { ...order, ...(await waitForPolicy(server, order.policyId)) };
}

/** The text of each page, with line breaks as spaces. */
export async function pdfPages(pdfUrl) {
  const { text } = await extractText(new Uint8Array(await (await fetch(pdfUrl)).arrayBuffer()));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export const problemsOf = ({ content }) =>
  Object.fromEntries(content.problems.map(({ path, code }) => [path, code]));

/** For tests whose subject is not the price: the order at whatever the server says that it costs. */
export async function atItsPrice(server, changes) {
  const { content } = await server.ask(
    SAVE,
    await familyOrder(server, { ...changes, policy: { ...changes.policy, totalPremium: 0 } }),
  );
  return { ...changes, policy: { ...changes.policy, totalPremium: content.totalPremium ?? 0 } };
}

/** The text of the PDF whose link is the content of a reply. */
export const textAt = async (asking) => (await pdfPages(await ok(asking))).join(' ');
