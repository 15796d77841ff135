import type { FastifyBaseLogger } from 'fastify';
import { httpRegistry } from '../companies/registry';
import type { Context } from '../context';
import type { Database } from '../database/open-database';
import { openPostgres } from '../database/open-postgres';
import { connectedInsurers } from '../insurers/connections';
import { JOBS } from '../jobs/all-jobs';
import { openQueue } from '../jobs/queue';
import { openListWorkers } from '../lists/workers';
import { liveMessengers } from '../messages/messengers';
import { liveGateways } from '../payments/gateways/merchants';
import { openPrinter } from '../policies/pdf/printer';
import { openCatalogue } from '../products/catalogue';
import { readProductsFolder } from '../products/read-folder';
import { httpRealNameProvider } from '../real-name/provider';
import { openRecognizer } from '../recognition/recognizer';
import { GATEWAY_JOBS, sandboxGateways } from '../sandbox/gateways';
import { outboxMessengers } from '../sandbox/outbox';
import { issueSampleInvoice } from '../sandbox/sample-invoice';
import { seedSandbox } from '../sandbox/seed';
import { keepSecret } from '../secrets/keep-secret';
import { openSigner } from '../secrets/signer';
import type { Closer } from './closer';
import { openDataFolder, type AnswerCommand } from './data-folder';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

/** Test orders must never turn into real ones, nor real ones be paid at a simulated cashier. */
async function requireSameMode(db: Database, { sandbox }: Settings): Promise<void> {
  const mode = sandbox ? 'sandbox' : 'production';
  const made = await keepSecret(db, 'mode', () => ({ mode }));
  if (made.mode !== mode)
    throw new StartupError(`This database was made in ${made.mode} mode. Use another for ${mode}.`);
}

interface Surroundings {
  closer: Closer;
  log: FastifyBaseLogger;
  now: () => Date;
  /** Given by a server, which runs the commands that its data folder's lock keeps out. */
  answerCommand?: AnswerCommand;
}

/** Opens everything that operations, jobs and commands work with. */
export async function openContext(
  settings: Settings,
  { closer, log, now, answerCommand }: Surroundings,
): Promise<Context> {
  const { sandbox, env, databaseUrl } = settings;
  const folder = await readProductsFolder(settings.productsDir);
  const insurers = connectedInsurers(env, folder.products.values());
  // Before the database, so that a mistake in them leaves no mark on it.
  const live = sandbox
    ? undefined
    : { gateways: liveGateways(env, settings), messengers: liveMessengers(env) };
  const { db, runSql, exclusively } = closer.add(
    await (databaseUrl
      ? openPostgres(databaseUrl, log)
      : openDataFolder(settings.dataDir, answerCommand)),
  );

  return exclusively(async () => {
    await requireSameMode(db, settings);
    if (sandbox) await seedSandbox(db, settings, folder.broker);
    return {
      ...{ settings, db, log, now, insurers },
      ...(live ?? {
        gateways: await sandboxGateways(db, settings),
        messengers: outboxMessengers(db),
      }),
      queue: closer.add(
        await openQueue(
          runSql,
          sandbox ? [...JOBS, ...GATEWAY_JOBS, issueSampleInvoice] : JOBS,
          settings.jobSeconds,
          log,
        ),
      ),
      catalogue: await openCatalogue(db, folder),
      signer: await openSigner(db, settings.secret),
      listWorkers: closer.add(openListWorkers()),
      printer: closer.add(openPrinter()),
      recognizer: closer.add(openRecognizer()),
      registry: settings.registry && httpRegistry(settings.registry),
      realNameProvider: settings.realName && httpRealNameProvider(settings.realName),
    };
  });
}
