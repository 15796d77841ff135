import { relative, sep } from 'node:path';
import { publishedName } from './packages.js';
import { root } from './run.js';

const WORKSPACE_ONLY = /^(?:devDependencies|scripts|baodan-source|\.\/internal(?:\/.*)?)$/;

function withoutWorkspaceKeys(object) {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !WORKSPACE_ONLY.test(key)));
}

const mapValues = (object, change) =>
  object &&
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Under another scope our packages become aliases, so that the built imports stay as they are. */
function publishedRange(range, name, env) {
  const published = publishedName(name, env);
  return published === name ? range : `npm:${published}@${range}`;
}

/** npm accepts provenance only from the repository that the manifest names, which may be a fork. */
function repositoryOf(folder, { GITHUB_SERVER_URL, GITHUB_REPOSITORY }) {
  if (!GITHUB_REPOSITORY) return undefined;
  return {
    type: 'git',
    url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`,
    directory: relative(root, folder).replaceAll(sep, '/'),
  };
}

/** The package.json that goes into a tarball. pnpm has already resolved the workspace's ranges. */
export function publishedManifest(manifest, folder, env) {
  return {
    ...withoutWorkspaceKeys(manifest),
    name: publishedName(manifest.name, env),
    repository: repositoryOf(folder, env),
    exports: mapValues(withoutWorkspaceKeys(manifest.exports), (target) =>
      typeof target === 'string' ? target : withoutWorkspaceKeys(target),
    ),
    dependencies: mapValues(manifest.dependencies, (range, name) =>
      publishedRange(range, name, env),
    ),
  };
}
