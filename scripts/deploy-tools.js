import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { aptInstall, canUseApt, findProgram } from './machine.js';
import { run } from './run.js';

const condaFolder = (name) => join(tmpdir(), `baodan-${name}`);
const find = (name) => findProgram([name], [join(condaFolder(name), 'bin')]);

export const findCaddy = () => find('caddy');

/** The words that run Compose's client, which reads a compose file with no engine. */
export function findCompose() {
  const hasPlugin = spawnSync('docker', ['compose', 'version']).status === 0;
  const alone = find('docker-compose');
  return hasPlugin ? ['docker', 'compose'] : alone && [alone];
}

function fromConda(name) {
  if (findProgram(['micromamba']))
    return run(`micromamba create -y -p "${condaFolder(name)}" -c conda-forge ${name}`, {
      quiet: true,
    });
  console.error(`The release tests need ${name}. Install it, or install micromamba.`);
  process.exit(1);
}

export async function ensureDeployTools() {
  if (!findCaddy()) await (canUseApt() ? aptInstall('caddy') : fromConda('caddy'));
  // Debian 12 has only the first Compose.
  if (!findCompose()) await fromConda('docker-compose');
}
