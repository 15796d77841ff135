import { outputOf } from './outside.js';

export const manifestIn = async (tarball) =>
  JSON.parse(await outputOf('tar', ['-xzOf', tarball, 'package/package.json']));

export const filesIn = async (tarball) =>
  (await outputOf('tar', ['-tzf', tarball])).replace(/^package\//gm, '').split('\n');
