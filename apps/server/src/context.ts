import type { FastifyBaseLogger } from 'fastify';
import type { Registry } from './companies/registry';
import type { Database } from './database/open-database';
import type { Insurers } from './insurers/insurer';
import type { Queue } from './jobs/queue';
import type { ListWorkers } from './lists/workers';
import type { Messengers } from './messages/messengers';
import type { Gateways } from './payments/gateways/gateway';
import type { Printer } from './policies/pdf/printer';
import type { Catalogue } from './products/catalogue';
import type { RealNameProvider } from './real-name/provider';
import type { Recognizer } from './recognition/recognizer';
import type { Signer } from './secrets/signer';
import type { Settings } from './startup/settings';

/** What every operation and job works with. */
export interface Context {
  settings: Settings;
  db: Database;
  queue: Queue;
  catalogue: Catalogue;
  signer: Signer;
  gateways: Gateways;
  insurers: Insurers;
  messengers: Messengers;
  listWorkers: ListWorkers;
  printer: Printer;
  recognizer: Recognizer;
  registry: Registry | undefined;
  realNameProvider: RealNameProvider | undefined;
  log: FastifyBaseLogger;
  now: () => Date;
}
