import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/run.js';

/** A page's fenced blocks in one language, pointed at the server under test. */
export function snippetsOf(page, language, serverUrl) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(join(root, page), 'utf8').matchAll(fence)].map(([, code]) =>
    code.replace(/http:\/\/127\.0\.0\.1:3000|https:\/\/broker\.example/g, serverUrl),
  );
}
