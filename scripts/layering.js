import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { root } from './run.js';

const FRONT_END = ['validators', 'api-client', 'ui'];

/** Which of our packages each folder may import. */
const MAY_IMPORT = {
  'packages/validators': [],
  'packages/api-client': ['validators'],
  'packages/ui': ['validators', 'api-client'],
  'packages/widgets': FRONT_END,
  'apps/portal': FRONT_END,
  'apps/travel-site': FRONT_END,
  'apps/server': ['validators', 'api-client'],
};

const VIEW_LIBRARIES = /^(?:react|react-dom|styled-components)(?:\/|$)/;

const pathFromRoot = (file) => relative(root, file).replaceAll(sep, '/');

function objection(file, source) {
  const path = pathFromRoot(file);
  const folder = Object.keys(MAY_IMPORT).find((name) => path.startsWith(`${name}/src/`));
  if (!folder) return undefined;
  const isTest = /\.test\.|\/testing\//.test(path);
  if (source.startsWith('.')) {
    const target = pathFromRoot(resolve(dirname(file), source));
    const stays = target.startsWith(`${folder}/`) || (isTest && target.startsWith('scripts/'));
    return stays ? undefined : 'Import another package by its name, not by a path.';
  }

  const isServer = folder === 'apps/server';
  const [, ours, entry] = /^@baodan\/([^/]+)\/?(.*)/.exec(source) ?? [];
  if (ours && !MAY_IMPORT[folder].includes(ours))
    return `${folder} may not import @baodan/${ours}.`;
  if (ours && /^(?:src|dist)\b/.test(entry)) return 'Import a package through its entry points.';
  if (entry === 'schemas' && !isServer) return 'Request schemas are for the server.';
  if (
    VIEW_LIBRARIES.test(source) &&
    !MAY_IMPORT[folder].includes('ui') &&
    folder !== 'packages/ui'
  ) {
    return `${folder} has no view, and may not import ${source}.`;
  }
  if (isBuiltin(source) && !isServer && !isTest) {
    return `${folder} runs in browsers, and may not import ${source}.`;
  }
}

/** An ESLint rule: imports go one way, and through entry points only. */
export const layering = {
  create(context) {
    const check = ({ source }) => {
      const message =
        typeof source?.value === 'string' && objection(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
