import { resolve } from 'node:path';
import { packageFolder } from '../package-folder';
import { StartupError } from './startup-error';

/** An outside service that is asked over HTTP. */
export interface ProviderSettings {
  url: string;
  key: string | undefined;
}

export interface Settings {
  sandbox: boolean;
  host: string;
  port: number;
  /** Where browsers reach this server. */
  publicUrl: string;
  /** Where this server reaches itself. */
  ownUrl: string;
  examplesUrl: string;
  dataDir: string;
  productsDir: string;
  /** The built widgets, examples and Storybook. */
  publicDir: string;
  secret: string | undefined;
  registry: ProviderSettings | undefined;
  realName: ProviderSettings | undefined;
}

export type Environment = Record<string, string | undefined>;

export function isLoopback(hostname: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[?::1\]?)$/.test(hostname);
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

/** The messages quote neither value, since either may hold a secret. */
function readProvider(env: Environment, prefix: string): ProviderSettings | undefined {
  const [urlName, keyName] = [`${prefix}_URL`, `${prefix}_KEY`];
  const [url, key] = [env[urlName], env[keyName] || undefined];
  if (!url) {
    if (key) throw new StartupError(`${keyName} is set without ${urlName}. Set both, or neither.`);
    return undefined;
  }
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new StartupError(
      `${urlName} is no web address. Set it like https://provider.example/ask.`,
    );
  }
  const { protocol, hostname, username, password } = new URL(url);
  if (protocol === 'http:' && !isLoopback(hostname)) {
    throw new StartupError(`${urlName} leaves this machine unencrypted. Use https.`);
  }
  if (username || password) {
    throw new StartupError(`${urlName} has a login in it. Put the key in ${keyName}.`);
  }
  if (key && !/^[!-~]+$/.test(key)) {
    throw new StartupError(
      `${keyName} has a space or a character that is not ASCII. Copy it again.`,
    );
  }
  return { url, key };
}

function requireSandbox(env: Environment, host: string): void {
  if (env.DATABASE_URL) {
    throw new StartupError('This version keeps its data in BAODAN_DATA_DIR. Unset DATABASE_URL.');
  }
  if (env.BAODAN_MODE && env.BAODAN_MODE !== 'sandbox') {
    throw new StartupError(`BAODAN_MODE is "${env.BAODAN_MODE}". This version has only sandbox.`);
  }
  if (!env.BAODAN_MODE && !isLoopback(host)) {
    throw new StartupError(
      `HOST ${host} is open to other machines. Set BAODAN_MODE=sandbox if you mean that.`,
    );
  }
}

export function readSettings(env: Environment): Settings {
  const host = env.HOST || '127.0.0.1';
  const port = readPort(env.PORT || '3000');
  requireSandbox(env, host);
  const ownHost = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  const ownUrl = `http://${ownHost.includes(':') ? `[${ownHost}]` : ownHost}:${port}`;
  const publicUrl = readPublicUrl(env.BAODAN_PUBLIC_URL || ownUrl);
  return {
    sandbox: true,
    host,
    port,
    publicUrl,
    ownUrl,
    examplesUrl: `http://${new URL(publicUrl).hostname}:${port + 1}`,
    dataDir: resolve(env.BAODAN_DATA_DIR || '.data'),
    productsDir: resolve(env.BAODAN_PRODUCTS_DIR || packageFolder('products')),
    publicDir: packageFolder('public'),
    secret: env.BAODAN_SECRET || undefined,
    registry: readProvider(env, 'BAODAN_REGISTRY'),
    realName: readProvider(env, 'BAODAN_REAL_NAME'),
  };
}
