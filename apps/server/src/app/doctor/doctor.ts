import { DrizzleQueryError } from 'drizzle-orm';
import { readProductsFolder } from '../../catalogue/files/read-folder';
import type { Outcome } from '../../platform/commands/command';
import { liveMessengers } from '../../platform/messages/live-messengers';
import type { Environment } from '../../platform/settings/environment';
import { attemptSettings, type Settings } from '../../platform/settings/settings';
import { StartupError } from '../../platform/settings/startup-error';
import { builtInInsurer } from '../../sales/insurers/built-in';
import { connectedInsurers } from '../../sales/insurers/connections';
import { checkBusiness, readBusiness, type Business } from './check-business';
import { checkDatabase } from './check-database';
import { checkEnvironment } from './check-environment';
import { checkMerchants } from './check-merchants';
import { checkPorts } from './check-ports';
import { checkProduction } from './check-production';
import { Findings } from './findings';
import { readData } from './open-data';

const SANDBOX =
  'This is a sandbox, where no money moves. To go live, set BAODAN_MODE=production, DATABASE_URL, BAODAN_SECRET and BAODAN_PUBLIC_URL, and run this again.';

/** One broken file stops the start, but here the files that do load are checked too. */
async function checkFolder({ productsDir, env }: Settings, findings: Findings) {
  const folder =
    (await findings.awaiting(readProductsFolder(productsDir))) ??
    (await findings.awaiting(readProductsFolder(productsDir, { skipsBroken: true })));
  const warnings = folder?.warnings.map(({ en }) => en) ?? [];
  findings.warnings.push(...warnings.filter((line) => !findings.errors.includes(line)));
  const products = folder?.products.values() ?? [];
  findings.attempt(() => connectedInsurers(env, products, builtInInsurer), undefined);
  return folder;
}

function refusedQuery(error: unknown): never {
  if (!(error instanceof DrizzleQueryError)) throw error;
  throw new StartupError(
    `The database refused a query (${error.cause?.message}). Check that DATABASE_URL names Baodan’s database, and the user who owns its tables.`,
  );
}

async function checkData(
  settings: Settings,
  isRunning: boolean,
  findings: Findings,
): Promise<Business | undefined> {
  // With no usable address there is no database to look at, and the data folder is not the one meant.
  if (!settings.databaseUrl && (!settings.sandbox || settings.env.DATABASE_URL)) return undefined;
  const reading = readData(settings, isRunning, async (db) => {
    await checkDatabase(db, settings, findings);
    return readBusiness(db);
  });
  return findings.awaiting(reading.catch(refusedQuery));
}

/** Runs the readers that `serve` runs, past their mistakes, and then asks whether it could sell. */
export async function doctor(
  given: Environment,
  options: { examples: boolean },
  now: Date,
): Promise<Outcome> {
  const findings = new Findings();
  const env = checkEnvironment(given, findings);
  const settings = attemptSettings(env, findings.attempt);
  const folder = await checkFolder(settings, findings);
  const isRunning = await checkPorts(settings, options, findings);
  const business = await checkData(settings, isRunning, findings);
  if (settings.sandbox) findings.warnings.push(SANDBOX);
  else {
    const gateways = checkMerchants(settings, now, findings);
    // A broker.yaml that does not load may well have the signature.
    const signature = folder ? folder.broker.smsSignature : 'unknown';
    findings.attempt(() => liveMessengers(env, signature), undefined);
    checkBusiness({ folder, business, gateways, settings }, now, findings);
    checkProduction(settings, now, findings);
  }
  return findings.toOutcome();
}
