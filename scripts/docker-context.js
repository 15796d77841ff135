import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

const RULES = readFileSync(join(root, '.dockerignore'), 'utf8')
  .match(/^[^#\s].*/gm)
  .map((line) => {
    const pattern = line
      .replace('!', '')
      .replace(/\*\*\/|\*|\./g, (sign) => ({ '**/': '(?:.*/)?', '*': '[^/]*', '.': '\\.' })[sign]);
    return { isKept: line.startsWith('!'), matches: new RegExp(`^${pattern}(?:/|$)`) };
  });

/** Whether Docker would send a file to the build. The last rule that names it, or a folder above it, decides. */
export const isInContext = (path) =>
  RULES.findLast(({ matches }) => matches.test(path))?.isKept ?? true;
