import type { FastifyBaseLogger } from 'fastify';
import { openCatalogue } from '../../catalogue/products/catalogue';
import { readProductsFolder } from '../../catalogue/files/read-folder';
import { httpRegistry } from '../../intake/companies/registry';
import { openListWorkers } from '../../intake/lists/workers';
import { providerAt } from '../../intake/real-name/provider';
import { openRecognizer } from '../../intake/recognition/recognizer';
import { liveGateways } from '../../money/payments/gateways/merchants';
import { keepPrivacyPolicies } from '../../platform/brand/privacy-versions';

import { openPostgres } from '../../platform/database/open-postgres';
import { openQueue } from '../../platform/jobs/queue';
import { holdKeys } from '../../platform/keys/hold-keys';
import { liveMessengers } from '../../platform/messages/live-messengers';
import { openPrinter, signingAs } from '../../platform/pdf/printer';

import { findSecret, keepSecret } from '../../platform/secrets/keep-secret';
import { signerOf } from '../../platform/secrets/signer';
import type { Settings } from '../../platform/settings/settings';

import { hasSealedTrails } from '../../sales/evidence/seals';
import { builtInInsurer } from '../../sales/insurers/built-in';
import { connectedInsurers } from '../../sales/insurers/connections';
import { openFiller } from '../../sandbox/fill/filler';
import { GATEWAY_JOBS, sandboxGateways } from '../../sandbox/gateways';
import { sandboxInsurer } from '../../sandbox/insurer';
import { outboxMessengers } from '../../sandbox/outbox';
import { sandboxRealName } from '../../sandbox/real-name';
import { issueSampleInvoice } from '../../sandbox/sample-invoice';
import { seedSandbox } from '../../sandbox/seed';
import { adoptFactors } from '../../sellers/logins/earlier-factors';
import type { Context } from '../context';
import { addCalls, createApp } from '../http/create-app';
import { JOBS } from '../jobs/all-jobs';
import type { Closer } from './closer';
import { openDataFolder, type AnswerCommand } from './data-folder';
import { MODE, modeOf, requireSameMode } from './mode';

export type Workers = Pick<Context, 'listWorkers' | 'printer' | 'recognizer'>;

/** The child processes. They hold no state, so servers in one process can share them. */
export const openWorkers = (closer: Closer): Workers => ({
  listWorkers: closer.add(openListWorkers()),
  printer: closer.add(openPrinter()),
  recognizer: closer.add(openRecognizer()),
});

interface Surroundings {
  closer: Closer;
  log: FastifyBaseLogger;
  now: () => Date;
  /** Given by a server, which runs the commands that its data folder's lock keeps out. */
  answerCommand?: AnswerCommand;
  /** Its own unless given. */
  workers?: Workers | undefined;
  /** A command sells nothing, so a product that could not be sold does not stop it. */
  isForCommand?: boolean;
}

/** Opens everything that operations, jobs and commands work with. */
export async function openContext(
  settings: Settings,
  { closer, log, now, answerCommand, workers, isForCommand }: Surroundings,
): Promise<Context> {
  const { sandbox, env, databaseUrl } = settings;
  const folder = await readProductsFolder(settings.productsDir, { skipsBroken: isForCommand });
  for (const { en } of isForCommand ? [] : folder.warnings)
    log.warn({ warning: en }, 'A product file has a warning.');
  const insurers = connectedInsurers(
    env,
    isForCommand ? [] : folder.products.values(),
    sandbox ? sandboxInsurer : builtInInsurer,
  );
  // Before the database, so that a mistake in them leaves no mark on it.
  const live = sandbox
    ? undefined
    : {
        gateways: liveGateways(env, settings),
        messengers: liveMessengers(env, folder.broker.smsSignature),
      };
  const { db, runSql, keyring, exclusively } = closer.add(
    await (databaseUrl
      ? openPostgres(databaseUrl, log)
      : openDataFolder(settings.dataDir, answerCommand)),
  );

  return exclusively(async () => {
    const isNew = !(await findSecret(db, MODE));
    requireSameMode(await keepSecret(db, MODE, () => modeOf(settings)), settings);
    const keys = closer.add(
      await holdKeys(
        { db, keyring },
        { settings, log, isNew, isServer: !isForCommand, hasSigned: hasSealedTrails },
      ),
    );
    const signer = signerOf(keyring);
    await adoptFactors(db, signer);
    if (sandbox) await seedSandbox(db, settings, folder.broker, now());
    // A command shows none, and may be run on wording that is still being written.
    if (!isForCommand) await keepPrivacyPolicies(db, folder.brands, now());
    const children = workers ?? openWorkers(closer);
    const jobs = sandbox ? [...JOBS, ...GATEWAY_JOBS, issueSampleInvoice] : JOBS;
    const realName = providerAt(settings.realName);
    const context: Context = {
      ...{ settings, db, log, now, insurers, signer, keyring, keys },
      brands: folder.brands,
      ...(live ?? {
        gateways: await sandboxGateways(db, settings),
        messengers: outboxMessengers(db),
      }),
      queue: closer.add(
        await openQueue<Context>(
          { runSql, keyring },
          jobs,
          settings.jobSeconds,
          log,
          () => context,
        ),
      ),
      invoiceIssuer: sandbox ? issueSampleInvoice : undefined,
      catalogue: await openCatalogue(db, folder, now),

      ...children,
      printer: signingAs(settings.signatory, children.printer),
      // Added last, so that a fill is stopped before what it works with is closed.
      filler: closer.add(
        openFiller(() => context, {
          jobs,
          appFor: (own) => addCalls(createApp(own.settings), own),
        }),
      ),
      registry: settings.registry && httpRegistry(settings.registry),
      realNameProvider: sandbox ? sandboxRealName(realName) : realName,
    };
    return context;
  });
}
