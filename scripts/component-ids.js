import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import ts from 'typescript';

const isStyled = (node) =>
  (ts.isPropertyAccessExpression(node) || ts.isCallExpression(node)) &&
  ts.isIdentifier(node.expression) &&
  node.expression.text === 'styled';

// Forwarding is the default. Saying so stops a warning that `part` is not an attribute.
const configOf = (id) => `{ componentId: '${id}', shouldForwardProp: () => true }`;

/** Gives each `styled.tag` and `styled(Component)` an id that follows from its file alone. */
function withComponentIds(code, path) {
  const ends = [];
  const visit = (node) => {
    if (isStyled(node)) ends.push(node.end);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, code, ts.ScriptTarget.Latest));
  // The code is in the hash, so that two releases on one page keep their styles apart.
  const file = createHash('sha256').update(path).update(code).digest('hex').slice(0, 7);
  return ends
    .sort((one, other) => other - one)
    .reduce(
      (all, end, at) =>
        `${all.slice(0, end)}.withConfig(${configOf(`bd${file}-${at}`)})${all.slice(end)}`,
      code,
    );
}

/**
 * An esbuild plugin. Left alone, styled-components numbers components in the order that they are
 * defined, which differs between a server and a browser's tree-shaken bundle. The library's own
 * plugin gives ids too, but cannot add `shouldForwardProp`.
 */
export const componentIds = () => ({
  name: 'baodan:component-ids',
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => ({
      contents: withComponentIds(await readFile(path, 'utf8'), relative('.', path)),
      loader: path.endsWith('x') ? 'tsx' : 'ts',
    }));
  },
});
