import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { packageFolder } from '../package-folder';
import { readSignatory, type Signatory } from '../pdf/signatory';
import type { Environment } from './environment';
import { isLoopback, readProvider, type ProviderSettings } from './provider-settings';
import { readRetention, type Retention } from './retention';
import { readAll, StartupError, type Attempt } from './startup-error';

export interface Settings {
  sandbox: boolean;
  host: string;
  port: number;
  /** Where browsers reach this server. */
  publicUrl: string;
  /** Where this server reaches itself. */
  ownUrl: string;
  examplesUrl: string;
  /** The path under which the apps are served, with no slash at its end. */
  base: string;
  /** Whether other pages may frame the portal's staff pages. */
  isPortalFramable: boolean;
  /** Without one, the data is in `dataDir`. */
  databaseUrl: string | undefined;
  dataDir: string;
  /** How many proxies stand in front, or their addresses. */
  trustProxy: number | string | false;
  /** How long a job may take before another server takes it over. */
  jobSeconds: number;
  /** How long a reply of /v1 waits for the insurer. */
  partnerWaitMs: number;
  logLevel: string;
  /** Without one, there are no metrics. */
  metricsToken: string | undefined;
  retention: Retention;
  productsDir: string;
  hasSampleProducts: boolean;
  /** The built widgets, examples and Storybook. */
  publicDir: string;
  secret: string | undefined;
  /** The one that it takes the place of. `own` stands for the one that a sandbox made for itself. */
  oldSecret: string | undefined;
  /** Without one, PDFs are not signed. */
  signatory: Signatory | undefined;
  registry: ProviderSettings | undefined;
  realName: ProviderSettings | undefined;
  /** For the gateways, insurers and messengers, which read their own settings. */
  env: Environment;
}

function readPort(text: string): number {
  const port = Number(text);
  if (!Number.isInteger(port) || port < 1 || port > 65_534) {
    throw new StartupError(`PORT is "${text}". Set it to a number from 1 to 65534.`);
  }
  return port;
}

function readPublicUrl(text: string): string {
  if (!/^https?:\/\/[^?#]+$/.test(text) || !URL.canParse(text)) {
    throw new StartupError(`BAODAN_PUBLIC_URL is "${text}". Set it like https://broker.example.`);
  }
  return new URL(text).href.replace(/\/+$/, '');
}

function readBase(text: string): string {
  const isTaken = /^\/(?:api.*|p|pay|widgets|sandbox|storybook|healthz|metrics)(?:\/|$)/.test(text);
  if (/^(?:\/[\w-]+)+\/?$/.test(text) && !isTaken) return text.replace(/\/$/, '');
  throw new StartupError(`BAODAN_BASE is "${text}". Set it to a path of its own, like /insure.`);
}

function readMode(
  { BAODAN_MODE: mode, DATABASE_URL }: Environment,
  host: string,
): 'sandbox' | 'production' {
  if (mode === 'sandbox' || mode === 'production') return mode;
  if (mode) throw new StartupError(`BAODAN_MODE is "${mode}". Set it to sandbox or production.`);
  const reason = DATABASE_URL
    ? 'DATABASE_URL is set'
    : !isLoopback(host) && `HOST ${host} is open to other machines`;
  if (reason)
    throw new StartupError(`${reason}. Set BAODAN_MODE=sandbox or BAODAN_MODE=production.`);
  return 'sandbox';
}

function requireForProduction(env: Environment, publicUrl: string): void {
  const { protocol, hostname } = new URL(publicUrl);
  const missing = [
    !env.DATABASE_URL && 'DATABASE_URL (a PostgreSQL)',
    (env.BAODAN_SECRET ?? '').length < 32 && 'BAODAN_SECRET (32 or more random characters)',
    protocol !== 'https:' &&
      !(env.BAODAN_PUBLIC_URL && isLoopback(hostname) && isLoopback(env.HOST || hostname)) &&
      'BAODAN_PUBLIC_URL (https)',
  ].filter(Boolean);
  if (missing.length > 0) throw new StartupError(`Production needs ${missing.join(' and ')}.`);
}

function readDatabaseUrl(text: string | undefined): string | undefined {
  if (!text || /^postgres(?:ql)?:\/\//.test(text)) return text || undefined;
  throw new StartupError(
    'DATABASE_URL is no PostgreSQL address. Set it like postgres://user:password@host/baodan.',
  );
}

/** `true` means the one proxy in front. To believe every hop would let a caller name its own address. */
function readTrustProxy(text = ''): Settings['trustProxy'] {
  if (/^(?:|0|false)$/.test(text)) return false;
  if (/^(?:\d+|true)$/.test(text)) return Number(text) || 1;
  if (text.split(',').every((range) => isIP(range.trim().replace(/\/\d+$/, '')))) return text;
  throw new StartupError(
    `BAODAN_TRUST_PROXY is "${text}". Set it to the number of proxies, or their addresses.`,
  );
}

function readJobSeconds(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new StartupError(`BAODAN_JOB_SECONDS is "${text}". Set it to a number from 1 to 9999.`);
}

function readPortalFraming(text: string): boolean {
  if (text === 'allow' || text === 'deny') return text === 'allow';
  throw new StartupError(`BAODAN_PORTAL_FRAMING is "${text}". Set it to allow or deny.`);
}

function readLogLevel(text: string): string {
  if (['info', 'warn', 'error'].includes(text)) return text;
  throw new StartupError(`BAODAN_LOG_LEVEL is "${text}". Set it to info, warn or error.`);
}

function readMetricsToken(text: string | undefined): string | undefined {
  if (!text || /^[!-~]{16,}$/.test(text)) return text || undefined;
  throw new StartupError(
    'Set BAODAN_METRICS_TOKEN to 16 or more random characters, without spaces.',
  );
}

function readOldSecret({ BAODAN_SECRET: secret, BAODAN_OLD_SECRET: old }: Environment) {
  if (!old || (secret && secret !== old)) return old || undefined;
  throw new StartupError(
    `BAODAN_OLD_SECRET is set, and BAODAN_SECRET is ${secret ? 'the same' : 'not'}. Set BAODAN_SECRET to the new secret.`,
  );
}

/** A setting that is wrong takes its usual value here, so that the rest can still be checked. */
export function attemptSettings(env: Environment, attempt: Attempt): Settings {
  const given = <Value>(name: string, read: (text: string) => Value, usual = '') =>
    attempt(() => read(env[name] || usual), read(usual));
  const host = env.HOST || '127.0.0.1';
  const port = given('PORT', readPort, '3000');
  const mode = attempt(() => readMode(env, host), undefined);
  const sandbox = mode === 'sandbox';
  const ownHost = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  const ownUrl = `http://${ownHost.includes(':') ? `[${ownHost}]` : ownHost}:${port}`;
  const address = attempt(() => readPublicUrl(env.BAODAN_PUBLIC_URL || ownUrl), undefined);
  const publicUrl = address ?? 'https://localhost';
  if (mode === 'production') attempt(() => requireForProduction(env, publicUrl), undefined);
  return {
    sandbox,
    env,
    databaseUrl: given('DATABASE_URL', readDatabaseUrl),
    trustProxy: given('BAODAN_TRUST_PROXY', readTrustProxy),
    jobSeconds: given('BAODAN_JOB_SECONDS', readJobSeconds, '60'),
    partnerWaitMs: 5_000,
    logLevel: given('BAODAN_LOG_LEVEL', readLogLevel, sandbox ? 'warn' : 'info'),
    metricsToken: given('BAODAN_METRICS_TOKEN', readMetricsToken),
    retention: readRetention(env, attempt),
    host,
    port,
    publicUrl,
    ownUrl,
    base: given('BAODAN_BASE', readBase, '/insure'),
    isPortalFramable: given('BAODAN_PORTAL_FRAMING', readPortalFraming, 'allow'),
    examplesUrl: `http://${new URL(publicUrl).hostname}:${port + 1}`,
    dataDir: resolve(env.BAODAN_DATA_DIR || '.data'),
    productsDir: resolve(env.BAODAN_PRODUCTS_DIR || packageFolder('products')),
    hasSampleProducts: !env.BAODAN_PRODUCTS_DIR,
    publicDir: packageFolder('public'),
    secret: env.BAODAN_SECRET || undefined,
    oldSecret: attempt(() => readOldSecret(env), undefined),
    signatory: attempt(() => readSignatory(env), undefined),
    registry: attempt(() => readProvider(env, 'BAODAN_REGISTRY'), undefined),
    realName: attempt(() => readProvider(env, 'BAODAN_REAL_NAME'), undefined),
  };
}

export const readSettings = (env: Environment): Settings =>
  readAll((attempt) => attemptSettings(env, attempt));

/** Whether documents are marked as samples. */
export const isSample = ({ sandbox, hasSampleProducts }: Settings) => sandbox || hasSampleProducts;
