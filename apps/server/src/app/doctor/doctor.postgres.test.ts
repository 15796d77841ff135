import { execFileSync } from 'node:child_process';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { readFrozen } from '../../../../../releases/releases.js';
import { isSetting, SETTING_NAMES } from '../../platform/settings/names';
import { createDatabase, query } from '../../testing/databases.js';
import { freePort } from '../../testing/free-port.js';
import { ownProducts } from '../../testing/sample-products.js';
import { saveOrder, waitForPolicy } from '../../testing/sale';
import { scratchFolder, useServer } from '../../testing/test-server';
import { doctor } from './doctor';

const server = useServer();

const pemsOf = (type, options) =>
  generateKeyPairSync(type, {
    ...options,
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
const [ours, theirs] = [1, 2].map(() => pemsOf('rsa', { modulusLength: 2048 }));
const secret = (bytes) => `hush${randomBytes(bytes).toString('hex')}`;

/** Without mail and SMS, so that the server which is started on them sends nothing. */
const LIVE = {
  BAODAN_MODE: 'production',
  BAODAN_SECRET: secret(16),
  BAODAN_PUBLIC_URL: 'https://insure.broker.test',
  BAODAN_TRUST_PROXY: '1',
};
const PARTIES = {
  BAODAN_WECHAT_APP_ID: 'wx1',
  BAODAN_WECHAT_APP_SECRET: secret(8),
  BAODAN_WECHAT_MERCHANT_ID: '1900000001',
  BAODAN_WECHAT_MERCHANT_SERIAL: 'SERIAL',
  BAODAN_WECHAT_PRIVATE_KEY: ours.privateKey.replaceAll('\n', '\\n'),
  BAODAN_WECHAT_PUBLIC_KEY_ID: 'PUB_KEY_ID_1',
  BAODAN_WECHAT_PUBLIC_KEY: theirs.publicKey,
  BAODAN_WECHAT_API_V3_KEY: secret(14),
  BAODAN_ALIPAY_APP_ID: '2021000000000001',
  BAODAN_ALIPAY_SELLER_ID: '2088000000000001',
  BAODAN_ALIPAY_PRIVATE_KEY: ours.privateKey,
  BAODAN_ALIPAY_PUBLIC_KEY: theirs.publicKey,
  BAODAN_SMS_ACCESS_ID: 'id',
  BAODAN_SMS_ACCESS_SECRET: secret(8),
  BAODAN_SMS_CODE_TEMPLATE: 'SMS_1',
  BAODAN_SMS_NOTICE_TEMPLATE: 'SMS_2',
  BAODAN_SMTP_URL: `smtp://mail:${secret(4)}@127.0.0.1`,
  BAODAN_MAIL_FROM: 'service@broker.test',
  BAODAN_INSURER_OWN_URL: 'https://insurer.test',
  BAODAN_INSURER_OWN_KEY: secret(8),
};

/** No finding may quote a secret or a key. */
async function findingsOf(env, now = server.now) {
  const { errors, lines } = await doctor(env, { examples: false }, now);
  expect([...errors, ...lines].join('\n')).not.toMatch(/hush|MII/);
  return { errors, warnings: lines.slice(0, -1), verdict: lines.at(-1) };
}
const examine = (changes, now?) => findingsOf({ ...LIVE, ...PARTIES, ...changes }, now);
const saying = (...parts) => parts.map((part) => expect.stringContaining(part));

const emptyDatabase = () => createDatabase(inject('databaseUrl'));
const dumpOf = (url) =>
  execFileSync(join(inject('postgresBin'), 'pg_dump'), [url], { encoding: 'utf8' }).replace(
    /^\\(?:un)?restrict .*/gm,
    '',
  );

async function emptyBut(statements) {
  const url = await emptyDatabase();
  await query(url, statements.replaceAll('THIS', new URL(url).pathname.slice(1)));
  return { DATABASE_URL: url };
}

async function productsWith(name, edit) {
  const folder = await ownProducts(await scratchFolder());
  writeFileSync(join(folder, name), edit(readFileSync(join(folder, name), 'utf8')));
  return { BAODAN_PRODUCTS_DIR: folder };
}

const connectedTo = (name) => (text) => text.replace(/^insurer:\n/m, `$&  connection: ${name}\n`);

beforeAll(async () => {
  await server.stop();
  Object.assign(LIVE, {
    PORT: String(await freePort()),
    DATABASE_URL: await emptyDatabase(),
    BAODAN_PRODUCTS_DIR: await ownProducts(await scratchFolder()),
  });
  Object.assign(PARTIES, await productsWith('travel-visa.yaml', connectedTo('OWN')));
});

test('on an empty database it says what a sale lacks, and once that is done the server sells', async () => {
  const before = dumpOf(LIVE.DATABASE_URL);
  const first = await findingsOf(LIVE);
  expect(first.errors).toEqual(saying('no way to pay', 'baodan sellers add'));
  expect(first.warnings).toEqual(
    saying(
      'insurer is not told',
      'no operator',
      'BAODAN_WECHAT_*',
      'BAODAN_ALIPAY_*',
      'BAODAN_SMS_*',
      'BAODAN_SMTP_URL',
    ),
  );
  expect(dumpOf(LIVE.DATABASE_URL)).toBe(before);

  await server.restart(LIVE);
  await server.baodan('sellers', 'add', 'zhou', '--name', 'Zhou');
  await server.baodan('logins', 'add', 'desk', '--operator');
  await server.baodan('vouchers', 'add', 'V-1', '588', '--payer', '林晓棠');
  const { errors, lines } = await server.baodan('doctor');
  expect(errors).toEqual([]);
  expect(lines[0]).toContain('Baodan is running on PORT');

  const { searchParams } = new URL(
    (await server.baodan('sellers', 'link', 'zhou', 'TRAVEL-VISA')).lines[1],
  );
  const policy = { channelId: undefined, creator: 'zhou', sign: searchParams.get('sign') };
  const { policyId } = await saveOrder(server, { policy });
  await server.ask('/api/policy/evidencePolicy', { policyId, evidenceNum: 'V-1' });
  expect((await waitForPolicy(server, policyId)).policyNo).toMatch(/^YCT/);
  await server.stop();
  expect((await examine()).verdict).toBe('0 errors, 0 warnings. The server can start and sell.');
});

test.each(
  Object.entries({
    'BAODAN_SECRET (32 or more': () => ({ BAODAN_SECRET: 'hush' }),
    'BAODAN_SECRET is not the secret': () => ({ BAODAN_SECRET: secret(16) }),
    'BAODAN_PUBLIC_URL (https)': () => ({ BAODAN_PUBLIC_URL: 'http://insure.broker.test' }),
    'made in production mode': () => ({ BAODAN_MODE: 'sandbox' }),
    'Nothing listens': async () => ({
      DATABASE_URL: `postgres://baodan:hush@127.0.0.1:${await freePort()}/baodan`,
    }),
    'write # / ? @ %': () => ({ DATABASE_URL: LIVE.DATABASE_URL.replace('@', ':hush/hush@') }),
    'Its database does not exist': () => ({ DATABASE_URL: `${LIVE.DATABASE_URL}_misspelt` }),
    'can only be read': () =>
      emptyBut('alter database THIS set default_transaction_read_only = on'),
    'may not create tables': async () => {
      const { DATABASE_URL: url } = await emptyBut('create user guest_THIS');
      return { DATABASE_URL: url.replace('baodan@', `guest_${new URL(url).pathname.slice(1)}@`) };
    },
    // Simulated: this database only says that it is old.
    'is PostgreSQL 12': () =>
      emptyBut(`create function current_setting(name text) returns text language sql as $$
          select case name when 'server_version_num' then '120020' else pg_catalog.current_setting(name) end $$;
        alter database THIS set search_path = public, pg_catalog`),
    'is in use': async () => {
      const other = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
      onTestFinished(() => other.close().closeAllConnections());
      await once(other, 'listening');
      return { PORT: String(other.address().port) };
    },
    'Check BAODAN_PRODUCTS_DIR': () => ({
      BAODAN_PRODUCTS_DIR: join(inject('scratch'), 'nowhere'),
    }),
    'travel-visa.yaml': () => productsWith('travel-visa.yaml', (text) => `${text}colour: red\n`),
    'Set BAODAN_INSURER_ACME_URL': () => productsWith('travel-visa.yaml', connectedTo('ACME')),
    'it is a public key': () => ({ ...PARTIES, BAODAN_ALIPAY_PRIVATE_KEY: ours.publicKey }),
    'another algorithm': () => ({
      ...PARTIES,
      BAODAN_WECHAT_PRIVATE_KEY: pemsOf('ec', { namedCurve: 'P-256' }).privateKey,
    }),
    'no such file': () => ({ ...PARTIES, BAODAN_WECHAT_PUBLIC_KEY: '/hush/key.pem' }),
    'without BAODAN_MAIL_FROM': () => ({ BAODAN_SMTP_URL: PARTIES.BAODAN_SMTP_URL }),
  }),
)('what stops the start is an error, in the same words: %s', async (words, mistake) => {
  const env = { ...LIVE, ...(await mistake()) };
  const refusal = await server.restart(env).then(
    () => 'It started.',
    ({ message }) => message,
  );
  expect(refusal).toContain(words);
  expect((await findingsOf(env)).errors).toContain(`error: ${refusal}`);
});

test('every mistake is told at once', async () => {
  const { errors, warnings, verdict } = await examine({
    ...(await productsWith('travel-visa.yaml', (text) => `${text}colour: red\n`)),
    BAODAN_LOG_LEVEL: 'loud',
    BAODAN_KEEP_DRAFT_DAYS: 'some',
    BAODAN_SECRET: secret(16),
    BAODAN_WECHAT_PRIVATE_KEY: ours.privateKey.slice(0, 400),
    BAODAN_WECHAT_API_V3_KEY: 'hush',
    BAODAN_ALIPAY_PUBLIC_KEY: ours.publicKey,
    BAODAN_SMS_CODE_TEMPLATE: '',
    BAODAN_SMTP_URL: 'mail.broker.test',
    BAODAN_METRIC_TOKEN: secret(8),
    BOADAN_BASE: '/shop',
    BAODAN_PUBLIC_URL: 'https://insure.broker.test/insure',
  });
  expect(errors).toEqual(
    saying(
      ...['BAODAN_LOG_LEVEL', 'BAODAN_KEEP_DRAFT_DAYS', 'travel-visa.yaml', 'BAODAN_SECRET is not'],
      ...['cut short', 'BAODAN_WECHAT_API_V3_KEY', 'your app’s own public key'],
      ...['BAODAN_SMS_CODE_TEMPLATE', 'BAODAN_SMTP_URL', 'No product is on sale'],
    ),
  );
  expect(warnings).toEqual(
    expect.arrayContaining(
      saying('mean BAODAN_METRICS_TOKEN?', 'mean BAODAN_BASE?', 'has the path /insure'),
    ),
  );
  expect(verdict).toMatch(/^10 errors, \d warnings/);
});

test('a settings file that Windows saved is one error, and hides no other', async () => {
  const { errors, warnings } = await examine({
    BAODAN_MODE: undefined,
    '\uFEFFBAODAN_MODE': 'production\r',
    DATABASE_URL: `${LIVE.DATABASE_URL}\r`,
    BAODAN_SECRET: `${LIVE.BAODAN_SECRET}\r`,
    BAODAN_TRUST_PROXY: '1\r',
    BAODAN_WECHAT_APP_ID: '"wx1"',
  });
  expect(errors).toEqual(
    saying(
      'byte order mark',
      'each have a Windows line end',
      'quotation marks',
      'BAODAN_SECRET is not',
    ),
  );
  expect(warnings).toEqual(saying('counts as part of the secret'));
});

test('a certificate is a warning in its last month, and then an error', async () => {
  const cwd = await scratchFolder();
  const [app, alipay] = [ours, theirs].map(({ privateKey }) => {
    writeFileSync(join(cwd, 'key.pem'), privateKey);
    const words = 'req -x509 -key key.pem -days 60 -subj /CN=Made-up'.split(' ');
    return execFileSync('openssl', words, { cwd, encoding: 'utf8' });
  });
  const env = {
    BAODAN_ALIPAY_APP_CERT: app,
    BAODAN_ALIPAY_PUBLIC_CERT: alipay,
    BAODAN_ALIPAY_ROOT_CERT: alipay,
  };
  const after = (days) => examine(env, new Date(Date.now() + days * 86_400_000));
  expect(await after(20)).toMatchObject({ errors: [], warnings: [] });
  expect(await after(40)).toMatchObject({
    errors: [],
    warnings: saying('APP_CERT expires', 'PUBLIC_CERT expires'),
  });
  expect((await after(61)).errors).toEqual(saying('APP_CERT expired', 'PUBLIC_CERT expired'));
});

test('copies of the samples are told from the broker’s own', async () => {
  const { warnings } = await examine({
    BAODAN_PRODUCTS_DIR: join(import.meta.dirname, '../../../products'),
  });
  expect(warnings).toEqual(
    expect.arrayContaining(
      saying('sample broker', 'made-up insurer', 'channels that do not exist: 39726'),
    ),
  );
});

test.each([
  ['warnings', 'made-up insurer', (text) => text],
  ['errors', 'Set BAODAN_INSURER_ACME_URL', connectedTo('ACME')],
  ['errors', 'No product is on sale', (text) => `${text}stopSale: true\n`],
])(
  'a product published in the portal is checked as a file is: %s, %s',
  async (kind, words, edit) => {
    const sample = readFileSync(
      join(import.meta.dirname, '../../../products/travel-visa.yaml'),
      'utf8',
    );
    onTestFinished(() => query(LIVE.DATABASE_URL, 'delete from publications'));
    await query(
      LIVE.DATABASE_URL,
      `insert into product_versions (hash, source) values ('${words}', $text$${edit(sample)}$text$);
    insert into publications (hash, by) values ('${words}', 'desk')`,
    );
    expect((await examine())[kind]).toEqual(saying(words));
  },
);

test('a database of 0.1.0 is checked as it is, and left so', async () => {
  const env = {
    BAODAN_MODE: 'sandbox',
    PORT: LIVE.PORT,
    BAODAN_PRODUCTS_DIR: LIVE.BAODAN_PRODUCTS_DIR,
  };
  env.DATABASE_URL = await emptyDatabase();
  await query(env.DATABASE_URL, readFrozen('0.1.0', 'database.sql.gz'));
  const before = dumpOf(env.DATABASE_URL);
  expect(await findingsOf(env)).toMatchObject({
    errors: [],
    warnings: saying('migrations', 'sandbox'),
  });
  expect((await findingsOf({ ...env, BAODAN_SECRET: secret(16) })).errors).toEqual(
    saying('BAODAN_SECRET is not'),
  );
  expect(dumpOf(env.DATABASE_URL)).toBe(before);
});

describe('the names of the settings', () => {
  const source = join(import.meta.dirname, '../..');
  const code = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/\.test\.|^testing|names\.ts/.test(file))
    .map((file) => readFileSync(join(source, file), 'utf8'))
    .join();

  test('include all that the source and the first release name', () => {
    const named = [
      ...code.match(/\bBAODAN_\w+[A-Z]\b/g),
      ...Object.keys(readFrozen('0.1.0', 'settings.json')),
    ];
    expect(named.filter((name) => !isSetting(name) && !isSetting(`${name}_URL`))).toEqual([]);
  });

  test('are all in the sample settings, but for those that Compose sets and the stand-ins', () => {
    const sample = readFileSync(join(source, '../../../deploy/.env.example'), 'utf8');
    const listed = sample.match(/(?<=^#? ?)BAODAN_\w+(?==)/gm);
    expect(listed.filter((name) => !isSetting(name))).toEqual([]);
    expect(
      SETTING_NAMES.filter((name) => !listed.includes(name))
        .join(' ')
        .replaceAll('BAODAN_', ''),
    ).toBe(
      'PORT HOST DATABASE_URL MODE DATA_DIR PRODUCTS_DIR TRUST_PROXY WECHAT_ENDPOINT ALIPAY_ENDPOINT SMS_URL SMS_KEY',
    );
  });
});
