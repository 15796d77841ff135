import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../e2e/fixtures.js';
import { isInContext } from '../scripts/docker-context.js';
import { root } from '../scripts/run.js';
import { buyPolicy } from './buy-policy.js';
import { outputOf, withProject, withServer } from './outside.js';

/**
 * A repository of the working tree as it is now, committed or not. It has only what Docker would be
 * sent, so that this build from nothing also shows that to be enough.
 */
async function snapshotInto(folder) {
  const repository = join(folder, 'baodan.git');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args) =>
    outputOf('git', [...author, '--git-dir', repository, '--work-tree', root, ...args]);
  await outputOf('git', ['init', '--bare', repository]);
  await git('add', '--all');
  const files = (await git('ls-files', '-z')).split('\0').filter(Boolean);
  await git(
    'rm',
    '--cached',
    '--',
    ...files.filter((file) => file !== '.gitignore' && !isInContext(file)),
  );
  await git('commit', '--no-gpg-sign', '--message', 'The working tree');
  return `git+${pathToFileURL(repository)}`;
}

test('installed from git, the baodan command sells a policy', async ({ page }) => {
  test.setTimeout(600_000);
  await withProject(async (project) => {
    await project.run('npm', 'install', await snapshotInto(project.folder));
    await withServer(project, async ({ url, partnerUrl }) => {
      await buyPolicy(page, `${partnerUrl}/vasco.html`);
      await expect(await page.request.get(`${url}/storybook/`)).toBeOK();
    });
  });
});
