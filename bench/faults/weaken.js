import assert from 'node:assert';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

// Given to a server with --import, this takes one protection out of its code as the code is loaded.

export const PROTECTIONS = {
  'the insurer’s idempotency key': [
    /(const idempotencyKey = )`\$\{step\d*\}.*/,
    '$1String(Math.random());',
  ],
  'asking the gateway': [/(async function checkDuePayments\(\w+, \w+\) \{)/, '$1 return;'],
  'refunding an unwanted payment': [/(if \(!isWanted\) return) .*/, '$1;'],
  'the key of a request to /v1': [/(keyHash: sha256\d*\()(?=`\$\{channel)/, '$1Math.random() + '],
  'the lock on a balance': [/(async function lockAccount\([^]*?)\.for\("update"\)/, '$1'],
};

export async function load(url, context, next) {
  const loaded = await next(url, context);
  if (!url.endsWith('/dist/baodan.js')) return loaded;
  const [pattern, replacement] = PROTECTIONS[process.env.WITHOUT];
  assert(pattern.test(loaded.source), `The server has nothing like ${pattern}.`);
  return { ...loaded, source: String(loaded.source).replace(pattern, replacement) };
}

if (isMainThread && process.env.WITHOUT) register(import.meta.url);
