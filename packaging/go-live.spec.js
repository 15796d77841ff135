import { appendFile, chmod, cp, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { issued, logIn, ok, place } from '../apps/server/src/testing/portal.js';
import { ownProducts } from '../apps/server/src/testing/sample-products.js';
import { Seller } from '../e2e/seller.js';
import { guideBlocks, orderInDocs } from '../e2e/snippets.js';
import { root } from '../scripts/run.js';
import { startAlipay } from './alipay.js';
import { expect, test } from './fixtures.js';
import { openCompose } from './no-engine/compose.js';
import { outputOf } from './outside.js';

// The proxy signs its own certificate.
test.use({ ignoreHTTPSErrors: true });

// With `RECOGNITION=1`, the image has its 330 MB of optional packages.
const BUILD_ARGUMENTS = process.env.RECOGNITION ? {} : { RECOGNITION: '' };

let folder, deploy, docker, alipay;

test.beforeAll(async ({ tarballs }) => {
  expect(tarballs['apps/server']).toContain(join(root, 'tarballs'));
  folder = await mkdtemp(join(tmpdir(), 'baodan-live-'));
  await chmod(folder, 0o755);
  deploy = join(folder, 'deploy');
  for (const name of ['compose.yaml', 'Caddyfile', 'backup.sh', '.env.example'])
    await cp(join(root, 'deploy', name), join(deploy, name));
  [docker, alipay] = await Promise.all([
    openCompose(deploy, folder, BUILD_ARGUMENTS),
    startAlipay(),
  ]);
});

test.afterAll(async () => {
  alipay?.close();
  await docker?.close();
  await rm(folder, { recursive: true });
});

const inShell = (script, cwd = deploy) =>
  outputOf('sh', ['-ec', script], { cwd, env: { CURL_CA_BUNDLE: docker.authority } });

/** Runs a block of the guide, and gives what it prints. Only its last line may fail, with `status`. */
async function follow(block, status = 0) {
  let last = { status: 0 };
  let printed = '';
  for (const line of block.trim().split('\n')) {
    expect(last.status, printed).toBe(0);
    const [, words] = line.split(/^docker compose /);
    last = words
      ? await docker.compose(...(await inShell(`printf '%s\\n' ${words}`)).trim().split('\n'))
      : { status: 0, output: await inShell(line) };
    printed += last.output;
  }
  expect(last.status, printed).toBe(status);
  return printed;
}

const through = (request, url) => ({
  async ask(path, data, headers) {
    const reply = await request.fetch(url + path, { method: data ? 'POST' : 'GET', data, headers });
    return { headers: new Headers(reply.headers()), ...(await reply.json()) };
  },
});

async function giveAlipay() {
  const options = { mode: 0o600 };
  await writeFile(join(deploy, 'keys/alipay-app.pem'), alipay.keys.merchant.privateKey, options);
  await writeFile(join(deploy, 'keys/alipay-public.pem'), alipay.keys.platform.publicKey, options);
  await inShell(
    `sed -i -E 's/^# (BAODAN_ALIPAY_.*_KEY=)/\\1/' .env
    echo BAODAN_ALIPAY_APP_ID=${alipay.appId} >> .env
    echo BAODAN_ALIPAY_SELLER_ID=${alipay.sellerId} >> .env
    echo BAODAN_ALIPAY_ENDPOINT=${alipay.url} >> .env`,
  );
}

async function buyWithAlipay(server, request, link) {
  const order = await orderInDocs(server);
  const sign = new URL(link).searchParams.get('sign');
  Object.assign(order.salPolicy, { channelId: undefined, creator: 'zhou', sign });
  const { policyId } = await place(server, order, '/api/policy/saveTravelOrder');
  await ok(server.ask('/api/pay/icyPay', { policyId, payMethod: '28' }));
  const { url, body } = alipay.notification();
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expect(await (await request.post(url, { data: body, headers })).text()).toBe('success');
  return issued(server, policyId, 250);
}

async function checkProxy(request, url, desk) {
  const plain = await request.get(`http://localhost:${docker.plainPort}/healthz`, {
    maxRedirects: 0,
  });
  expect(plain.headers().location).toMatch(/^https:/);
  expect((await request.get(`${url}/healthz`)).headers()).toHaveProperty(
    'strict-transport-security',
  );
  expect((await request.get(`${url}/metrics`)).status()).toBe(404);

  const buffer = Buffer.alloc(10 * 2 ** 20 - 1).fill('\xff\xd8\xff\xe0', 0, 4, 'latin1');
  const multipartFile = { name: 'largest.jpg', mimeType: 'image/jpeg', buffer };
  await ok((await request.post(`${url}/api/file/upload`, { multipart: { multipartFile } })).json());

  await inShell(
    `curl --fail --silent --ipv4 --interface 127.0.0.2 -H 'X-Forwarded-For: 203.0.113.9' \\
      -H 'Authorization: ${desk.token}' -d loginName=spare ${url}/api/operator/disableLogin`,
  );
  const { items } = await ok(desk.ask('/api/office/queryAuditLog', {}));
  expect(items[0].address).toBe('127.0.0.2');
}

test('the guide leads from a clone to a policy through the proxy, and back from a backup', async ({
  page,
  request,
}) => {
  const url = `https://localhost:${await freePort()}`;
  const blocks = guideBlocks('go-live', 'sh yaml sh sh text sh sh sh sh', url);
  const [settings, broker, open, check, findings, people, start, backUp, restore] = blocks;

  await inShell(settings, folder);
  const secrets = (await readFile(join(deploy, '.env'), 'utf8')).match(/(?<==)[\da-f]{64}$/gm);
  expect(new Set(secrets).size).toBe(2);
  await appendFile(join(deploy, '.env'), 'BAODAN_METRICS_TOKEN=a-made-up-metrics-token\n');
  await ownProducts(join(deploy, 'products'));
  await writeFile(join(deploy, 'products/broker.yaml'), broker);
  await giveAlipay();
  await follow(open);

  const first = await follow(check, 1);
  for (const line of findings.trim().split('\n')) expect(first).toContain(line);
  const added = await follow(people);
  expect(added).toContain('The server can start and sell.');
  expect(docker.images.baodan.user).not.toContain(0);
  expect((await docker.services()).baodan.ports).toBeUndefined();

  const started = await follow(start);
  expect(started).toContain('{"status":"ok"}');
  const [password, link] = [/shown again: (\S+)/.exec(added)[1], started.trim().split('\n').at(-1)];
  const server = through(request, url);
  const { policyNo, pdfUrl } = await buyWithAlipay(server, request, link);
  const pdf = await (await request.get(pdfUrl)).body();
  expect(pdf.subarray(0, 5).toString()).toBe('%PDF-');
  await checkProxy(request, url, await logIn(server, 'desk', password));

  await follow(backUp);
  expect((await stat(join(deploy, 'backups/latest.dump'))).mode & 0o077).toBe(0);
  const lostLogin = await logIn(server, 'desk', password);
  const servers = docker.running.baodan;
  expect(await follow(restore)).toContain('Trails: 1 intact, 0 failed.');
  expect((await servers.ended).status, servers.output).toBe(0);
  expect((await lostLogin.ask('/api/authorization/queryPolicyPage', {})).success).toBe(false);
  expect((await (await request.get(pdfUrl)).body()).equals(pdf)).toBe(true);

  const desk = new Seller(page, { url });
  await desk.open('login');
  await desk.logIn('desk', password);
  await desk.open('policyManage');
  await expect(page.getByRole('row', { name: policyNo })).toBeVisible();
  for (const secret of secrets) expect(first + added + servers.output).not.toContain(secret);
});
