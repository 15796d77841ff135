import { createPrivateKey, createPublicKey, type KeyObject, X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { StartupError } from '../settings/startup-error';

type Half = 'private' | 'public';

/** Any key of 2,048 bits is longer than this in base64. */
const LONGEST_PATH = 300;

const textOf = (textOrPath: string) =>
  existsSync(textOrPath) ? readFileSync(textOrPath, 'utf8') : textOrPath;

/** What it is instead, in words that quote none of it. */
function whatItIs(textOrPath: string, wanted: string): string {
  const isPath = textOrPath.length < LONGEST_PATH && !textOrPath.includes('-----BEGIN');
  let text = textOrPath;
  try {
    if (isPath) text = readFileSync(textOrPath, 'utf8');
  } catch (error) {
    const isForbidden = (error as NodeJS.ErrnoException).code === 'EACCES';
    return isForbidden ? 'this user may not read its file' : 'there is no such file';
  }
  if (text.includes('ENCRYPTED')) return 'it is locked with a password';
  const label = /-----BEGIN (?:\w+ )?(PRIVATE KEY|PUBLIC KEY|CERTIFICATE)-----/.exec(text)?.[1];
  const kind = label?.toLowerCase() ?? wanted;
  return kind === wanted ? 'it is cut short, or in another form' : `it is a ${kind}`;
}

function parse(text: string, half: Half): KeyObject {
  // Many settings files cannot hold a line break, and Alipay's console gives bare base64.
  const label = `${half.toUpperCase()} KEY`;
  const pem = text.includes('-----BEGIN')
    ? text.replaceAll('\\n', '\n')
    : `-----BEGIN ${label}-----\n${text.trim()}\n-----END ${label}-----`;
  if (half === 'private') return createPrivateKey(pem);
  // Node would derive a public key from it, and then every answer would fail to verify.
  if (pem.includes('PRIVATE KEY')) throw new Error('This is a private key.');
  return createPublicKey(pem);
}

/** Gives PKCS #8 or SPKI. The message leaves out the value and the cause, which may quote the key. */
export function readKey(setting: string, textOrPath: string, half: Half): string {
  const refusal = (reason: string) =>
    new StartupError(
      `${setting} is no RSA ${half} key: ${reason}. Set it to PEM text or to the path of a PEM file.`,
    );
  let key: KeyObject;
  try {
    key = parse(textOf(textOrPath), half);
  } catch {
    throw refusal(whatItIs(textOrPath, `${half} key`));
  }
  if (key.asymmetricKeyType !== 'rsa') throw refusal('it is a key of another algorithm');
  return key.export({ type: half === 'private' ? 'pkcs8' : 'spki', format: 'pem' }).toString();
}

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Gives the PEM, which may hold several, and the certificates in it. */
export function readCertificate(
  setting: string,
  textOrPath: string,
): { pem: string; first: X509Certificate; all: X509Certificate[] } {
  try {
    const pem = textOf(textOrPath).replaceAll('\\n', '\n');
    const all = (pem.match(CERTIFICATE) ?? []).map((one) => new X509Certificate(one));
    return { pem, first: new X509Certificate(pem), all };
  } catch {
    throw new StartupError(
      `${setting} is no certificate: ${whatItIs(textOrPath, 'certificate')}. Set it to PEM text or to the path of a PEM file.`,
    );
  }
}
