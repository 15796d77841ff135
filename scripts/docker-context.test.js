import { expect, test } from 'vitest';
import { isInContext } from './docker-context.js';

test('no setting, key, data or backup is sent to Docker’s build', () => {
  const paths = [
    ...['.env', '.npmrc', '.git/config', '.data/command-key'],
    ...['deploy/.env', 'deploy/keys/app.txt', 'deploy/backups/latest.dump'],
    ...['apps/server/.env', 'apps/server/.data/command-key', 'apps/server/products/app.pem'],
    'apps/server/package.json',
  ];
  expect(paths.filter(isInContext)).toEqual(['apps/server/package.json']);
});
