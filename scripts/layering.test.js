import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from './run.js';

const eslint = new ESLint({ cwd: root });

async function objections(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/src/a/example.js` });
  return messages.filter(({ ruleId }) => ruleId === 'baodan/layering');
}

test.each([
  ['packages/validators', "import '@baodan/api-client';"],
  ['packages/validators', "import 'node:fs';"],
  ['packages/api-client', "export * from '@baodan/ui';"],
  ['packages/ui', "await import('@baodan/widgets');"],
  ['packages/ui', "import '@baodan/api-client/schemas';"],
  ['packages/ui', "import '@baodan/validators/src/problem';"],
  ['packages/ui', "import '../../../validators/src/index';"],
  ['apps/portal', "import '@baodan/server';"],
  ['apps/server', "import '@baodan/ui';"],
  ['apps/server', "import 'react-dom/server';"],
])('%s may not %s', { timeout: 30_000 }, async (folder, code) => {
  expect(await objections(folder, code)).toHaveLength(1);
});

test.each([
  ['packages/ui', "import '@baodan/validators/yup'; import 'react'; import '../b';"],
  ['apps/server', "import '@baodan/api-client/schemas'; import 'node:fs';"],
])('%s may %s', async (folder, code) => {
  expect(await objections(folder, code)).toEqual([]);
});
