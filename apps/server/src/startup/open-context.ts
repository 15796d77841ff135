import type { FastifyBaseLogger } from 'fastify';
import { httpRegistry } from '../companies/registry';
import type { Context } from '../context';
import { expireUpload } from '../files/uploads';
import { openQueue } from '../jobs/queue';
import { openListWorkers } from '../lists/workers';
import { closeAtGateway } from '../payments/close-payments';
import { sendRefund } from '../payments/refund-payment';
import { issuePolicy } from '../policies/issue-policy';
import { openCatalogue } from '../products/catalogue';
import { readProductsFolder } from '../products/read-folder';
import { httpRealNameProvider } from '../real-name/provider';
import { openRecognizer } from '../recognition/recognizer';
import { GATEWAY_JOBS, sandboxGateways } from '../sandbox/gateways';
import { seedSandbox } from '../sandbox/seed';
import { openSigner } from '../secrets/signer';
import { deliverWebhook } from '../webhooks/deliver';
import type { Closer } from './closer';
import { openDataFolder, type AnswerCommand } from './data-folder';
import type { Settings } from './settings';

const JOBS = [
  issuePolicy,
  closeAtGateway,
  sendRefund,
  ...GATEWAY_JOBS,
  expireUpload,
  deliverWebhook,
];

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
  const folder = await readProductsFolder(settings.productsDir);
  const { db, runSql } = closer.add(await openDataFolder(settings.dataDir, answerCommand));
  await seedSandbox(db, settings);
  return {
    ...{ settings, db, log, now },
    queue: closer.add(await openQueue(runSql, JOBS)),
    catalogue: await openCatalogue(db, folder),
    signer: await openSigner(db, settings.secret),
    gateways: await sandboxGateways(db, settings),
    listWorkers: closer.add(openListWorkers()),
    recognizer: closer.add(openRecognizer()),
    registry: settings.registry && httpRegistry(settings.registry),
    realNameProvider: settings.realName && httpRealNameProvider(settings.realName),
  };
}
