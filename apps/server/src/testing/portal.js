import { setTimeout as sleep } from 'node:timers/promises';
import { people } from './people.js';

export const COMPANY = {
  holderType: 'C',
  name: '北京示例科技有限公司',
  idType: '03',
  idNumber: '91110000EXAMPLE01J',
  contactName: '林晓棠',
  mobile: '13800000001',
  email: 'hr@example.com',
};

export const LISTS = {
  quotations: '/api/salSimpleQuotation/queryList',
  orders: '/api/authorization/queryOrderPage',
  policies: '/api/authorization/queryPolicyPage',
  endorsements: '/api/authorization/queryBatchPage',
};

/** Office clerks, unless `more` says otherwise. */
export const staff = (count, from = 0, more = {}) =>
  people(count, from).map((person) => ({
    ...person,
    idType: '1',
    occupationCode: '010101',
    ...more,
  }));

/** Logs in, and gives the way to make calls with that login. */
export async function logIn(server, loginName = 'demo', password = 'demo-password') {
  const { content } = await server.ask('/api/b2bCustomerWebuser/userLogin', {
    loginName,
    password: btoa(password),
  });
  const headers = { authorization: content.token };
  return {
    ...content,
    headers,
    ask: (path, body = undefined, more = {}) => server.ask(path, body, { ...headers, ...more }),
  };
}

/** A seller's order for a year from 1 February 2027, at whatever it costs. */
export async function orderOf(
  server,
  seller,
  productCode,
  { policy = {}, holder = COMPANY, insured = staff(3) } = {},
) {
  const { sellerId, products } = (await seller.ask('/api/customer/productCode')).content;
  const { sign, plans } = products.find((one) => one.productCode === productCode);
  const rules = (await server.ask(`/api/premium/queryInsuranceRules/${productCode}`)).content;
  const salPolicy = {
    ...{ productCode, planCode: plans[0].planCode, creator: sellerId, sign },
    ...{
      startDate: '2027-02-01',
      endDate: '2028-01-31',
      agreedMaterialIds: rules.mandatoryMaterialIds,
      ...policy,
    },
  };
  const order = { salPolicy, salPolicyHolder: holder, salInsuredList: insured };
  const { content } = await server.ask('/api/policy/orderInspectionCheck', order);
  return { ...order, salPolicy: { totalPremium: content?.totalPremium, ...salPolicy } };
}

/** Saves an order, and gives the way to make calls about it with its token. */
export async function place(server, order, path = '/api/policy/saveOrder', headers = {}) {
  const reply = await server.ask(path, order, headers);
  if (!reply.success) throw new Error(reply.returnMsg);
  const policyId = reply.content.policyId ?? reply.content;
  const token = { 'order-token': reply.headers.get('order-token') };
  return {
    policyId,
    token,
    url: reply.content.url,
    ask: (to, body = {}) => server.ask(to, { policyId, ...body }, token),
  };
}

export const payFromBalance = (server, policyId) =>
  server.ask('/api/policy/balancePayPolicy', {
    policyId,
    account: 'demo',
    password: 'demo-password',
  });

/** The content of a reply that must have succeeded. */
export async function ok(asking) {
  const { success, returnMsg, content } = await asking;
  if (!success) throw new Error(`${returnMsg} ${JSON.stringify(content ?? '')}`);
  return content;
}

/** Asks until the reply's content is as `isDone` wants it. */
export async function until(ask, isDone, everyMs = 25) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(everyMs)) {
    const { content } = await ask();
    if (content && isDone(content)) return content;
  }
  throw new Error(`It did not come about: ${JSON.stringify(await ask())}`);
}

/** Pays from the balance, or at the sandbox's cashier with a `payMethod`. Gives the cashier's address. */
export async function pay(server, policyId, payMethod) {
  if (!payMethod) return ok(payFromBalance(server, policyId));
  const { payUrl } = await ok(server.ask('/api/pay/icyPay', { policyId, payMethod }));
  await fetch(payUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ outcome: 'paid' }),
  });
  return payUrl;
}

export const issued = (server, policyId, everyMs) =>
  until(
    () => server.ask('/api/policy/queryPolicyResult', { policyId }),
    ({ policyNo }) => policyNo,
    everyMs,
  );

/** Places an order, pays for it and waits for its policy. */
export async function policyOf(server, order, payMethod) {
  const placed = await place(server, order);
  const payUrl = await pay(server, placed.policyId, payMethod);
  return { ...placed, payUrl, ...(await issued(server, placed.policyId)) };
}

/** Prices a change, and submits it at that price. Gives the quote, with the endorsement's id. */
export async function submitChange(login, given) {
  const change = { leaverIds: [], salInsuredList: [], ...given };
  const quote = await ok(login.ask('/api/authorization/batch/calculPremium', change));
  const submitted = login.ask('/api/group/batch/submitBatchData', { ...change, ...quote });
  return { ...quote, policyId: await ok(submitted) };
}

/** The same, paid for if it costs anything, and in effect. */
export async function endorse(server, login, change, payMethod) {
  const made = await submitChange(login, change);
  if (made.totalPremium > 0) made.payUrl = await pay(server, made.policyId, payMethod);
  await issued(server, made.policyId);
  return made;
}

export const membersOf = async (login, policyNo, on) =>
  (await ok(login.ask('/api/policy/queryInsuredPage', { policyNo, on }))).items;
