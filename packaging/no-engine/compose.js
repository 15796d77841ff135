import { expect } from '@playwright/test';
import { readFile, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { freePort } from '../../apps/server/src/testing/free-port.js';
import { findCaddy, findCompose } from '../../scripts/deploy-tools.js';
import { startPostgres } from '../../scripts/postgres.js';
import { outputOf } from '../outside.js';
import { mount, startContainer } from './container.js';
import { initialise } from './database.js';
import { buildImage } from './image.js';

/**
 * Stands in for a Docker engine. Compose's own client reads the files in `deploy`, and each service
 * is then a process on loopback. Nothing is isolated, restarted or fetched as an image.
 */
export async function openCompose(deploy, scratch, buildArguments) {
  const postgres = await startPostgres();
  const [port, plainPort, databasePort] = [
    await freePort(),
    await freePort(),
    new URL(postgres.url).port,
  ];
  const PATH = [postgres.bin, dirname(findCaddy()), process.env.PATH].join(delimiter);
  const images = {
    db: { root: scratch, env: { PATH, PGPORT: databasePort } },
    backup: { root: join(scratch, 'backup'), env: { PATH, PGPORT: databasePort } },
    proxy: {
      root: join(scratch, 'proxy'),
      env: { PATH, XDG_DATA_HOME: '/data', XDG_CONFIG_HOME: '/data' },
      command: 'caddy run --config /etc/caddy/Caddyfile --adapter caddyfile'.split(' '),
    },
  };
  const running = {};
  let initialised;

  async function services() {
    const [program, ...words] = findCompose();
    const options = { cwd: deploy, env: { DOCKER_HOST: `unix://${scratch}/no-engine` } };
    const config = await outputOf(program, [...words, 'config', '--format', 'json'], options);
    return JSON.parse(config.replaceAll('$$', '$')).services;
  }

  const onLoopback = (text) =>
    text
      .replace('@db:5432', `@127.0.0.1:${databasePort}`)
      .replace(`baodan:${images.baodan.port}`, `127.0.0.1:${port}`)
      .replace(/^(?:db|0\.0\.0\.0)$/, '127.0.0.1');

  function execute(name, { environment, working_dir: workdir = images[name].workdir }, words) {
    const given = Object.entries({ ...images[name].env, ...environment, PORT: String(port) });
    const settings = Object.fromEntries(given.map(([key, value]) => [key, onLoopback(value)]));
    return startContainer({ ...images[name], workdir }, words, settings);
  }

  /** Caddy makes its own certificate, asks no authority, and leaves the machine's trust alone. */
  async function keepProxyLocal() {
    const file = join(images.proxy.root, 'etc/caddy/Caddyfile');
    const options = `{\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port ${plainPort}`;
    await writeFile(file, onLoopback(await readFile(file, 'utf8')).replace('{', options));
  }

  async function waitForHealth(name, service) {
    const words = service.healthcheck?.test.slice(1) ?? images[name].healthcheck;
    const statusOf = async () => (await execute(name, service, words).ended).status;
    if (words) await expect.poll(statusOf, { timeout: 120_000 }).toBe(0);
  }

  async function start(all, name, words = []) {
    const { volumes, entrypoint, command } = all[name];
    await (initialised ??= initialise(postgres, all.db.environment).then(() =>
      waitForHealth('db', all.db),
    ));
    for (const volume of volumes) await mount(volume, images[name].root);
    if (name === 'proxy') await keepProxyLocal();
    const given = words.length > 0 ? words : (command ?? images[name].command);
    return execute(name, all[name], [...(entrypoint ?? images[name].entrypoint ?? []), ...given]);
  }

  const commands = {
    async build() {
      images.baodan = await buildImage(scratch, buildArguments);
    },
    run: async (name, ...words) => (await start(await services(), name, words)).ended,
    async up() {
      const all = await services();
      const names = Object.keys(all).filter((name) => name !== 'db');
      for (const name of names) running[name] ??= await start(all, name);
      for (const name of names) await waitForHealth(name, all[name]);
    },
    async stop(...names) {
      for (const name of names) await running[name].stop().then(() => delete running[name]);
    },
  };

  return {
    services,
    images,
    running,
    plainPort,
    authority: join(images.proxy.root, 'data/caddy/pki/authorities/local/root.crt'),
    /** Takes the words after `docker compose`. */
    async compose(verb, ...words) {
      const rest = words.slice(words.findIndex((word) => !word.startsWith('--')));
      return (await commands[verb](...rest)) ?? { status: 0, output: '' };
    },
    close: () => commands.stop(...Object.keys(running)).finally(postgres.stop),
  };
}
