import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as contract from '../../packages/api-client/src/index';
import * as office from '../../packages/api-client/src/office/index';
import { callSchemas } from '../../packages/api-client/src/schemas/index';
import { root } from '../../scripts/run.js';

const shapeOf = (path) => path.replace(/\{\w+\}/g, '{}');

const SPECIFIED = new Set(
  readFileSync(join(root, 'apps/server/src/app/http/specified-calls.tsv'), 'utf8')
    .split('\n')
    .map((line) => shapeOf(line.split('\t')[1] ?? '')),
);

const LEAD = `# API reference

Every call, by its name in \`@baodan/api-client\`. \`npm run report\` writes this page from the contract. [The server's page](server.md#the-api) has the envelope and a whole sale, [OpenAPI](openapi.md) has the type of each field and reply, and a partner's server uses \`/v1\` instead.

The client uses a call's first path, and the server answers on all. † marks a path that is ours and not the specification's, ‡ a call of the back office, which the package does not export, and ? a field that can be left out.

| Access | Who may call |
| --- | --- |
| anyone | No credential |
| order-id | Whoever knows the order's id |
| order-token | Whoever holds the \`Order-Token\` that saving the order gave |
| signed-link | Whoever holds an unexpired link that the server signed |
| channel-key | A partner's server, with \`Authorization: Bearer\` and its channel's key |
| login, staff, operator | Any login, any but a holder's, or an operator's, in \`Authorization\`, for the orders that are theirs |
`;

function fieldsOf({ fields = {} }) {
  return Object.entries(fields)
    .map(([name, field]) => {
      const within = fieldsOf(field.innerType ?? field);
      const [open, close] = field.innerType ? ['[{', '}]'] : ['{', '}'];
      return `${name}${field.optional ? '?' : ''}${within && `: ${open}${within}${close}`}`;
    })
    .join(', ');
}

test('the API reference is current', async () => {
  const names = new Map([
    ...Object.entries(contract).map(([name, call]) => [call, name]),
    ...Object.entries(office).map(([name, call]) => [call, `${name}‡`]),
  ]);
  const firstWith = new Map();
  const entries = callSchemas.map(({ call, summary, input }) => {
    const [name, fields] = [names.get(call), fieldsOf(input.describe())];
    const paths = call.paths.map((path) => `\`${path}\`${SPECIFIED.has(shapeOf(path)) ? '' : '†'}`);
    const twin = fields.length > 200 && firstWith.get(fields);
    if (!twin) firstWith.set(fields, name);
    const takes = twin ? `Input as for ${twin}.` : fields && `Input: \`${fields}\``;
    return `- **${name}** (${call.access}): ${summary.replace(/\.?$/, '.')}\n  ${call.method} ${paths.join(', ')}. ${takes}`;
  });
  const page = await format(`${LEAD}\n## Calls\n\n${entries.join('\n')}`, { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot(join(root, 'docs/api.md'));
});
