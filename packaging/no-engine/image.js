import assert from 'node:assert/strict';
import { mkdir, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../../scripts/run.js';
import { outputOf } from '../outside.js';

const pairsIn = (text) =>
  Object.fromEntries(
    [...text.matchAll(/(\w+)=(?:"([^"]*)"|(\S*))/g)].map(([, name, a, b]) => [name, a ?? b]),
  );

async function instructions() {
  const text = (await readFile(join(root, 'Dockerfile'), 'utf8')).replaceAll('\\\n', '');
  return [...text.matchAll(/^([A-Z]+) (.*)/gm)].map(([, name, rest]) => [name, rest]);
}

/**
 * Follows the Dockerfile with a folder for each stage, and this machine's Node for the base image.
 * The first stage is the checkout, where the fixture `tarballs` has run its command.
 */
export async function buildImage(folder, buildArguments) {
  const stages = {};
  let stage;
  const shell = (script, env) =>
    outputOf('sh', ['-ec', script], { cwd: join(stage.root, stage.workdir), env });
  const steps = {
    FROM(rest) {
      const name = rest.split(' AS ')[1] ?? 'image';
      stage = stages[name] = { root: join(folder, name), env: {}, args: {} };
    },
    ARG: (rest) => Object.assign(stage.args, pairsIn(rest), buildArguments),
    ENV: (rest) => Object.assign(stage.env, pairsIn(rest.replace('$PATH', process.env.PATH))),
    async WORKDIR(rest) {
      stage.workdir = rest;
      await mkdir(stage.root, { recursive: true });
      const path = join(stage.root, rest);
      await (stage === stages.build ? symlink(root, path) : mkdir(path));
    },
    COPY(rest) {
      if (stage === stages.build) return assert.equal(rest, '. .');
      const [, name, from, to] = /^--from=(\w+) (\S+) (\S+)$/.exec(rest);
      const verb = name === 'build' ? 'cp' : 'mv';
      return shell(`${verb} "$(ls -dt "$FROM"${from} | head -n 1)" ${to}`, {
        FROM: stages[name].root,
      });
    },
    RUN: (rest) =>
      stage === stages.build ? assert.equal(rest, 'npm run pack') : shell(rest, stage.args),
    USER: (rest) => (stage.user = rest.split(':').map(Number)),
    EXPOSE: (rest) => (stage.port = rest),
    HEALTHCHECK: (rest) => (stage.healthcheck = JSON.parse(rest.split(' CMD ')[1])),
    ENTRYPOINT: (rest) => (stage.entrypoint = JSON.parse(rest)),
    CMD: (rest) => (stage.command = JSON.parse(rest)),
  };
  for (const [name, rest] of await instructions()) await steps[name](rest);
  return stage;
}
