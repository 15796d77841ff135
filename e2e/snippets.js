import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../scripts/run.js';
import { inDays } from './buyer.js';

/** The docs' trip is twelve days long, and must not be in the past. */
export const soon = (code) =>
  code.replace('2027-02-03', inDays(40)).replace('2027-02-14', inDays(51));

/** Every fenced block of a page, also those inside a list. */
function blocksOf(page) {
  const fences = readFileSync(join(root, page), 'utf8').matchAll(/^( *)```(\w*)\n(.*?)^\1```/gms);
  return [...fences].map(([, indent, language, code]) => ({
    language,
    code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
}

const pointedAt = (serverUrl, code) =>
  serverUrl
    ? code.replace(
        /http:\/\/127\.0\.0\.1:3000|https:\/\/(api\.|insure\.)?broker\.example/g,
        serverUrl,
      )
    : code;

/** A page's fenced blocks in one language, pointed at the server under test. */
export const snippetsOf = (page, language, serverUrl) =>
  blocksOf(page)
    .filter((block) => block.language === language)
    .map(({ code }) => pointedAt(serverUrl, code));

/**
 * All the blocks of a guide, in order, for the test that runs them. It names their languages, as in
 * `'html js sh'`, and so fails when the guide gains a block. The Chinese guide must have the same.
 */
export function guideBlocks(name, languages, serverUrl) {
  const blocks = blocksOf(`docs/guides/${name}.md`);
  assert.deepEqual(blocksOf(`docs/zh/${name}.md`), blocks, `${name}.md differs in Chinese`);
  assert.equal(blocks.map(({ language }) => language).join(' '), languages);
  return blocks.map(({ code }) => pointedAt(serverUrl, code));
}

/** Runs commands in the server's folder, with `baodan` to hand. */
export async function inShell({ folder, env }, script) {
  const baodan = `baodan() { "${process.execPath}" "${root}/apps/server/dist/baodan.js" "$@"; }`;
  const options = { cwd: folder, env: { PATH: process.env.PATH, ...env } };
  return (
    await promisify(exec)(
      `set -e; ${baodan}\n${script.replaceAll('npx baodan', 'baodan')}`,
      options,
    )
  ).stdout;
}

/** The order on the server's page, ready to be saved. */
export async function orderInDocs(server) {
  const order = JSON.parse(soon(snippetsOf('docs/server.md', 'json')[0]));
  const { content } = await server.ask('/api/premium/queryInsuranceRules/TRAVEL-VISA');
  order.salPolicy.agreedMaterialIds = content.mandatoryMaterialIds;
  return order;
}
