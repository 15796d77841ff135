import { resolve } from 'node:path';
import { packageFolder } from '../package-folder';
import { StartupError } from './startup-error';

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
  secret: string | undefined;
}

type Environment = Record<string, string | undefined>;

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
    secret: env.BAODAN_SECRET || undefined,
  };
}
