import { addCertificate, uploadPicture } from '@baodan/api-client';
import { beforeAll, expect, test, vi } from 'vitest';
import { call, namesFound } from '../../intake/companies/testing/calls';
import { booked } from '../../testing/books';
import { OPERATION } from '../../testing/holder';
import { COMPANY, logIn, ok, orderOf, policyOf, staff, until } from '../../testing/portal.js';
import { useServer } from '../../testing/test-server';
import { post } from '../../testing/upload';

const server = useServer();
let seller, operator;
beforeAll(async () => {
  [seller, operator] = [await logIn(server), await logIn(server, 'operator')];
});

const ask = (name, body = {}) => operator.ask(`/api/operator/${name}`, body);
const desk = () => ok(ask('queryDesk'));
const group = async (from, payMethod?) =>
  policyOf(
    server,
    await orderOf(server, seller, 'GROUP-ACCIDENT', { insured: staff(3, from) }),
    payMethod,
  );

test('a requested invoice can be changed until it is uploaded, once', async () => {
  const { policyNo } = await group(0);
  // Keeps the sandbox from issuing it first.
  vi.spyOn(server.context.queue, 'enqueue').mockResolvedValueOnce(undefined);
  const invoice = { policyNo, invoiceType: 'ordinary', taxNumber: COMPANY.idNumber };
  await ok(seller.ask(`${OPERATION}/applyInvoice`, invoice));
  const email = 'finance@example.com';
  await ok(seller.ask('/api/authorization/updateInvoiceInfo', { ...invoice, email }));
  const { invoices } = await desk();
  expect(invoices).toMatchObject([{ policyNo, email, title: COMPANY.name, amount: 288 }]);

  const upload = async (text) => {
    const fields = { invoiceId: invoices[0].invoiceId };
    const to = '/api/operator/uploadInvoice';
    return (await (await post(server, to, text, fields, operator.headers)).json()).success;
  };
  expect([await upload('<html>'), await upload('%PDF-1.4 a'), await upload('%PDF-1.4 b')]).toEqual([
    false,
    true,
    false,
  ]);
  const link = await ok(seller.ask(`${OPERATION}/exportInvoice`, { policyNo }));
  expect(await (await fetch(link)).text()).toBe('%PDF-1.4 a');
  expect((await desk()).invoices).toEqual([]);
  await expect.poll(() => server.outbox(email)).toHaveLength(1);
});

test('after a claim, cancelling refunds nothing', async () => {
  const { policyNo } = await group(10);
  expect((await ask('recordClaim', { policyNo: 'NONE' })).success).toBe(false);
  expect((await ask('recordClaim', { policyNo })).returnMsg).toContain('尚未生效');
  server.now = new Date('2027-03-01T00:00:00Z');
  await ok((await logIn(server, 'operator')).ask('/api/operator/recordClaim', { policyNo }));
  const login = await logIn(server);
  expect((await ok(login.ask('/api/policy/queryPolicy', { policyNo }))).cancellation).toMatchObject(
    {
      basis: 'claim',
      refund: 0,
    },
  );
});

test('a refund that the gateway refuses waits with its account, and is settled once', async () => {
  const { policyNo, policyId } = await group(20, '3');
  const account = { bank: '招商银行', accountNo: '6200000011112222' };
  await ok(seller.ask('/api/policy/changeBank', { policyNo, ...account }));
  await server.misbehave({ gateway: 'refuses-refunds' });
  await ok(seller.ask(`${OPERATION}/cancel`, { policyNo, refund: 288 }));
  const { refunds } = await until(
    () => ask('queryDesk'),
    (now) => now.refunds.length > 0,
  );
  expect(refunds).toMatchObject([{ amount: 288, holderName: COMPANY.name, account }]);
  const settle = () => ask('settleRefund', { refundId: refunds[0].refundId, reference: 'T-1' });
  const replies = await Promise.all([settle(), settle()]);
  expect(replies.map(({ returnCode }) => returnCode).sort()).toEqual(['00', '1001']);
  expect(await booked(server, policyId)).toEqual([28_800, -28_800]);
  expect((await desk()).refunds).toEqual([]);
});

test('a certificate joins the library if it passes, and is erased if not', async () => {
  const multipartFile = new Blob([Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')]);
  for (const [enterpriseName, idNo] of [
    ['虚构贸易有限公司', '91310000EXAMPLE502'],
    ['虚构物业有限公司', '91310000EXAMPLE515'],
  ]) {
    const idPhoto = await call(server, uploadPicture, { multipartFile });
    await call(server, addCertificate, { enterpriseName, idNo, idType: '1', idPhoto });
  }
  const [good, bad] = (await desk()).certificates;
  await ok(ask('reviewCertificate', { id: good.id, passes: true }));
  await ok(ask('reviewCertificate', { id: bad.id, passes: false }));
  expect(await namesFound(server, '虚构')).toEqual(['虚构贸易有限公司']);
  expect([(await fetch(good.photoUrl)).ok, (await fetch(bad.photoUrl)).ok]).toEqual([true, false]);
  expect((await ask('reviewCertificate', { id: good.id, passes: false })).success).toBe(false);
});

test('staff are imported all or none, and contact requests are listed', async () => {
  const channelId = '39726';
  const find = () => server.ask('/api/vasco/staffInfo', { channelId, staffNo: 'V7' });
  const lines = ['工号,姓名,办公地点', 'V7，周砚秋，北京', '', 'V8\t顾南枝'];
  expect((await ask('importStaff', { channelId, lines: [...lines, 'V9'] })).returnMsg).toContain(
    '第 5 行',
  );
  expect((await find()).success).toBe(false);
  expect(await ok(ask('importStaff', { channelId, lines }))).toBe(2);
  expect(await ok(find())).toMatchObject({ office: '北京' });

  const contact = { channelId, name: '周砚秋', mobile: '13800000002', message: '请回电' };
  await ok(server.ask('/api/vasco/saveContact', contact));
  expect((await desk()).contacts).toMatchObject([contact]);
});

test('a seller sells what is granted', async () => {
  const codes = async () =>
    (await ok(seller.ask('/api/customer/productCode'))).products.map((one) => one.productCode);
  const all = await codes();
  const grant = (products?) => ask('grantProducts', { sellerId: 'demo', products });
  expect((await grant(['NONE'])).success).toBe(false);
  await ok(grant(['GYTX']));
  expect(await codes()).toEqual(['GYTX']);
  await ok(grant([]));
  expect(await codes()).toEqual([]);
  await ok(grant());
  expect(await codes()).toEqual(all);
});

test('a disabled login is put out at once, and a reset lets it in again', async () => {
  const [vasco, loginName] = [await logIn(server, 'vasco'), 'vasco'];
  const status = async (login) => (await login.ask('/api/authorization/queryOrderPage', {})).status;
  await ok(ask('disableLogin', { loginName }));
  expect(await status(vasco)).toBe(401);
  expect((await desk()).users).toContainEqual({ loginName, role: 'channel', isDisabled: true });
  const password = await ok(ask('resetLogin', { loginName }));
  expect(await status(await logIn(server, loginName, password))).toBe(200);
  expect((await ask('resetLogin', { loginName: 'nobody' })).returnCode).toBe('1003');
});

test('an operator cannot lock themselves out', async () => {
  expect((await ask('disableLogin', { loginName: 'operator' })).returnMsg).toContain('自己');
  await desk();
});

test('a refund that the merchant may not make comes to the desk with the gateway’s reason', async () => {
  const { policyNo } = await group(80, '3');
  await server.misbehave({ gateway: 'no-refund-right' });
  await ok(seller.ask(`${OPERATION}/cancel`, { policyNo, refund: 288 }));
  await expect
    .poll(async () => (await desk()).refunds)
    .toMatchObject([{ amount: 288, trouble: 'NO_AUTH' }]);
});

test('a refund that is pending for a day comes to the desk, but cannot be paid twice', async () => {
  const { policyNo } = await group(90, '28');
  await server.misbehave({ gateway: 'fails' });
  await ok(seller.ask(`${OPERATION}/cancel`, { policyNo, refund: 288 }));
  await expect
    .poll(async () => (await server.baodan('refunds', 'list')).lines.join())
    .toContain('isp.unknow-error');
  expect((await desk()).slowRefunds).toEqual([]);
  server.now = new Date('2027-01-11T02:00:00Z');
  const login = await logIn(server, 'operator');
  const { slowRefunds } = await ok(login.ask('/api/operator/queryDesk', {}));
  expect(slowRefunds).toMatchObject([{ amount: 288, gateway: 'alipay', policyNo }]);
  expect((await server.baodan('refunds', 'list')).notes.join()).toContain(`policy ${policyNo}`);
  const settled = await login.ask('/api/operator/settleRefund', {
    refundId: slowRefunds[0].refundId,
    reference: 'TWICE',
  });
  expect(settled.success).toBe(false);
});

test('an operator who resets their own password stays logged in, to read it', async () => {
  const password = await ok(ask('resetLogin', { loginName: 'operator' }));
  await desk();
  expect((await logIn(server, 'operator', password)).role).toBe('operator');
});
