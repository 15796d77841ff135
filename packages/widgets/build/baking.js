import { runnerImport } from 'vite';
import { fromSource } from '../../../scripts/from-source.js';

const baked = new Map();

async function bake(file) {
  const { module } = await runnerImport(file, { plugins: [fromSource()] });
  return Object.entries(module)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}

/** Runs each `*.baked` module now, and puts what it exports in the bundle in place of its code. */
export const baking = () => ({
  name: 'baodan:baking',
  enforce: 'pre',
  async load(id) {
    const [file] = /^.+\.baked\.tsx?/.exec(id) ?? [];
    if (file && !baked.has(file)) baked.set(file, bake(file));
    return baked.get(file);
  },
});
