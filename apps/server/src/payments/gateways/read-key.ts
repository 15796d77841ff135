import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { StartupError } from '../../startup/startup-error';

type Half = 'private' | 'public';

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
  try {
    const text = existsSync(textOrPath) ? readFileSync(textOrPath, 'utf8') : textOrPath;
    const key = parse(text, half);
    if (key.asymmetricKeyType !== 'rsa') throw new Error('This is not an RSA key.');
    return key.export({ type: half === 'private' ? 'pkcs8' : 'spki', format: 'pem' }).toString();
  } catch {
    throw new StartupError(
      `${setting} is no RSA ${half} key. Set it to PEM text or to the path of a PEM file.`,
    );
  }
}
