import { createHash } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { linkToStatement } from '../../office/statements/statement-page';
import { readSettings } from '../../platform/settings/settings';
import { addChannel, changeChannel } from '../../sellers/channels/channels';
import { partnerOf } from '../../testing/partner';
import { logIn } from '../../testing/portal';
import { familyOrder, saveOrder, unpaidOrder } from '../../testing/sale';
import { scratchFolder, useServer } from '../../testing/test-server';

const server = useServer();
const [SHOP, AIR] = ['https://shop.example', 'https://air.example'];
const routes = new Set();
let publicDir;

/** Stand-ins for what the build makes. */
async function builtPages() {
  const folder = await scratchFolder();
  for (const name of ['apps/portal', 'apps/travel-site', 'storybook']) {
    await mkdir(join(folder, name), { recursive: true });
    await writeFile(join(folder, name, 'index.html'), '<link rel="icon" href="data:," />');
  }
  return folder;
}

beforeAll(async () => {
  const { db } = server.context;
  for (const [id, ...allowedOrigins] of [
    ['shop', SHOP, 'https://a;b.example'],
    ['air', AIR, SHOP],
    ['open'],
  ])
    await addChannel(db, {
      id,
      name: id,
      sellerId: 'demo',
      allowedOrigins,
      webhookSecret: id,
      keyHash: id,
    });
  await changeChannel(db, '845453', { allowedOrigins: [AIR] });
  publicDir = await builtPages();

  // So that a page which is added later is walked too.
  const noteRoutes = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => void (method === 'GET' && routes.add(url)));
  subscribe('fastify.initialization', noteRoutes);
  await server.restart({}, { publicDir });
  unsubscribe('fastify.initialization', noteRoutes);
});

async function open(address, headers = {}) {
  const reply = await fetch(new URL(address, server.url), {
    headers: { accept: 'text/html', ...headers },
    redirect: 'manual',
  });
  const policy = Object.fromEntries(
    (reply.headers.get('content-security-policy') ?? '').split('; ').map((rule) => {
      const [name, ...sources] = rule.split(' ');
      return [name, sources];
    }),
  );
  return { status: reply.status, headers: reply.headers, text: await reply.text(), policy };
}

/** Those besides ourselves, or nothing if anyone may. */
const framersOf = async (address) =>
  (await open(address)).policy['frame-ancestors']?.filter(
    (one) => one !== "'self'" && one !== server.url,
  );

test('every page forbids what it does not need, and needs nothing that it forbids', async () => {
  const [sold, { policyId, payUrl }] = [await partnerOf(server).buy(), await unpaidOrder(server)];
  const [{ verifyUrl }] = sold.policies;
  const [terms] = (await familyOrder(server)).salPolicy.agreedMaterialIds;
  const [pay, inWechat] = [`/pay/${policyId}`, { 'user-agent': 'Mobile MicroMessenger/8' }];
  const login = (await open(`${pay}/wechat`, inWechat)).headers.get('location');
  const link = /http\S+\/p\/\w+/.exec((await open('/sandbox/outbox')).text)[0];
  const pages = [
    ...[pay, `${pay}/wechat`, `${pay}/done`, `/pay/${sold.id}`, payUrl, verifyUrl].map((one) => [
      one,
    ]),
    [`/documents?id=${terms}`],
    [linkToStatement(server.context, { month: '2027-01', party: 'channel:39726' })],
    [`${pay}/wechat`, { 'user-agent': 'iPhone Mobile' }],
    [pay, { 'user-agent': 'Mobile MicroMessenger/8 miniProgram/wx1' }],
    [(await open(login)).headers.get('location'), inWechat],
    [link, inWechat],
  ];
  const others = [...routes]
    .filter((url) => !url.startsWith('/storybook'))
    .map((url) => [url.replace(/:\w+(?:\(.*?\))?|\*/g, 'x')]);

  const inline = [];
  for (const one of [...pages, ...others, ['/%zz']]) {
    const [address] = one;
    const { headers, text, policy } = await open(...one);
    expect(headers.get('x-content-type-options'), address).toBe('nosniff');
    expect(headers.get('referrer-policy'), address).toBe('strict-origin-when-cross-origin');
    if (!pages.includes(one) && !headers.get('content-type')?.includes('html')) continue;
    expect(policy['default-src'], address).toEqual(["'none'"]);
    expect(policy, address).not.toHaveProperty('sandbox');
    expect(JSON.stringify(policy), address).not.toContain('unsafe');
    expect(text, address).not.toMatch(/<\w[^<>]*\s(?:style|on\w+)="/);
    expect(policy['form-action'].includes("'none'"), address).toBe(!text.includes('<form'));
    for (const [, tag, source] of text.matchAll(/<(script|style)>([^]*?)<\/\1>/g)) {
      const hash = createHash('sha256').update(source).digest('base64');
      expect(policy[`${tag}-src`], address).toContain(`'sha256-${hash}'`);
      inline.push(tag);
    }
  }
  expect(others.length).toBeGreaterThan(30);
  expect(inline.filter((tag) => tag === 'script')).toHaveLength(4);

  const file = await open(link);
  expect(file.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(file.policy).toMatchObject({ 'default-src': ["'none'"], sandbox: ['allow-downloads'] });
});

describe('a sale may be framed', () => {
  test.each([
    ['astp/addPolicy?channel=shop', [SHOP]],
    ['GROUP-ACCIDENT?channel=air', [AIR, SHOP]],
    ['index?p=GROUP-ACCIDENT&%63hannel=%73hop', [SHOP]],
    ['astp/addPolicy?channel=open', undefined],
    ['astp/addPolicy?channel=open&channel=air&channel=shop', [SHOP]],
    ['astp/addPolicy?channel=shop%20', []],
    ['astp/addPolicy?channel=%00', []],
    ['astp/home2', [AIR]],
    ['astp/home2/?u=demo&channel=', [AIR]],
    ['astp/addPolicy?home=astp/home2', [AIR]],
    ['astp/home2?channel=shop', [SHOP]],
    ['astp/addPolicy?u=demo&sign=x', undefined],
    ['astp/addPolicy', expect.arrayContaining(['http://localhost:*', 'http://127.0.0.1:*'])],
    ['office/overview?channel=shop', undefined],
    ['login', undefined],
  ])('at %s by %j', async (address, framers) => {
    expect(await framersOf(`/insure/${address}`)).toEqual(framers);
  });

  test('by its order’s channel, whatever else the address says', async () => {
    const { policyId } = await saveOrder(server, { policy: { channelId: 'shop' } });
    for (const address of [
      `/pay/${policyId}`,
      `/pay/${policyId}/wechat`,
      `/pay/${policyId}?method=none`,
      `/insure/result?policyId=${policyId}`,
      `/insure/astp/addPolicy?channel=open&order=${policyId}`,
    ])
      expect(await framersOf(address), address).toEqual([SHOP]);
  });

  test('by the origins of the moment, since no copy is kept or confirmed', async () => {
    const address = '/insure/astp/addPolicy?channel=air';
    const { headers } = await open(address);
    expect(['cache-control', 'etag', 'last-modified'].map((name) => headers.get(name))).toEqual([
      'no-cache',
      null,
      null,
    ]);
    await changeChannel(server.context.db, 'air', { allowedOrigins: [AIR] });
    expect(await framersOf(address)).toEqual([AIR]);
  });

  test('by nobody else through Storybook', async () => {
    expect(await framersOf('/storybook/')).toEqual([]);
  });
});

test('BAODAN_PORTAL_FRAMING=deny closes staff’s pages, and no sale', async () => {
  expect(() => readSettings({ BAODAN_PORTAL_FRAMING: 'no' })).toThrow('allow or deny');
  await server.restart({ BAODAN_PORTAL_FRAMING: 'deny' }, { publicDir });
  for (const page of [
    '',
    'login',
    'sd',
    'order?channel=open&sign=x',
    'Office/audit',
    'tools/addr-trans',
  ])
    expect(await framersOf(`/insure/${page}`), page).toEqual(["'none'"]);
  for (const page of [
    'index?p=GROUP-ACCIDENT&u=demo&sign=x',
    'GROUP-ACCIDENT?channel=open',
    'result',
  ])
    expect(await framersOf(`/insure/${page}`), page).toBeUndefined();
  expect(await framersOf('/insure/astp/addPolicy?channel=shop')).toEqual([SHOP]);
});

test('lists of plans are compressed for a caller that takes it, and what may hold a secret is not', async () => {
  const encodingOf = async (path, accepted) => {
    const reply = await fetch(`${server.url}${path}`, { headers: { 'accept-encoding': accepted } });
    expect((await reply.text()).length).toBeGreaterThan(1_024);
    return reply.headers.get('content-encoding');
  };
  const plans = '/api/product/queryPlans?productCode=TRAVEL-VISA';
  expect(await encodingOf(plans, 'gzip')).toBe('gzip');
  expect(await encodingOf(plans, 'identity')).toBe(null);
  const { headers } = await logIn(server);
  const own = await fetch(`${server.url}/api/customer/productCode`, { headers });
  expect((await own.text()).length).toBeGreaterThan(1_024);
  expect(own.headers.get('content-encoding')).toBe(null);
});
