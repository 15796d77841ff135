import { getTableName, sql, type SQL, type Table } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { requireFit } from '../../platform/database/fitness';
import { one } from '../../platform/database/one';
import type { Database } from '../../platform/database/open-database';
import { secretSoFar } from '../../platform/keys/first-key';
import { givenSecrets, wrongSecret } from '../../platform/keys/given-secrets';
import { readKeys } from '../../platform/keys/key-rows';
import { openKeys, opensData, ownKey } from '../../platform/keys/settle-keys';
import { keyStatus } from '../../platform/keys/status';
import { dataKeys } from '../../platform/keys/tables';
import { packageFolder } from '../../platform/package-folder';
import { findSecret } from '../../platform/secrets/keep-secret';
import { secrets } from '../../platform/secrets/tables';
import type { Settings } from '../../platform/settings/settings';
import { hasSealedTrails } from '../../sales/evidence/seals';
import { UNFINISHED_CHANGE } from '../startup/gaps';
import { MODE, requireSameMode } from '../startup/mode';
import type { Findings } from './findings';

// The database may be of any earlier release, so each table is looked for before it is read.

const valueOf = async <Value>(db: Database, value: SQL<Value>) =>
  (await one(db.select({ value }).from(sql`(select) as here`))).value;

export const hasTable = (db: Database, table: Table) =>
  valueOf(db, sql<boolean>`to_regclass(${getTableName(table)}) is not null`);

async function checkMigrations(db: Database, { warnings }: Findings): Promise<void> {
  const known = readMigrationFiles({ migrationsFolder: packageFolder('migrations') });
  const last = Number(
    await valueOf(db, sql`(select max(created_at) from drizzle.__drizzle_migrations)`),
  );
  const pending = known.filter(({ folderMillis }) => folderMillis > last).length;
  if (pending > 0)
    warnings.push(
      `The database lacks ${pending} of this release’s migrations, which the next start or command runs. Back it up and stop the old servers first: there is no way down.`,
    );
  if (known.every(({ folderMillis }) => folderMillis < last))
    warnings.push('The database was migrated by a later release than this one. Run that release.');
}

async function checkKeys(db: Database, settings: Settings, isNew: boolean, { warnings }: Findings) {
  const rows = (await hasTable(db, dataKeys)) ? await readKeys(db) : [];
  if (rows.length === 0)
    return void (await secretSoFar(db, settings, { isNew, hasSigned: hasSealedTrails }));
  const given = await givenSecrets(db, settings);
  const { wanted, old } = given;
  const opened = openKeys(rows, [wanted ?? [], old ?? []].flat());
  if (!wanted || !opensData(opened, rows)) throw wrongSecret(settings, given, rows);

  const { stage, oldSecrets, unreadable } = await keyStatus(db);
  if (ownKey(opened, wanted) !== opened[0] || oldSecrets > 0) warnings.push(UNFINISHED_CHANGE);
  else if (stage === 'sealing')
    warnings.push('Some old rows are not sealed yet. See: baodan keys status');
  if (unreadable > 0)
    warnings.push(`Rows that do not open or verify: ${unreadable}. See: baodan keys status`);
}

export async function checkDatabase(db: Database, settings: Settings, findings: Findings) {
  if (settings.databaseUrl) await findings.awaiting(requireFit(db));
  const encoding = await valueOf(db, sql<string>`current_setting('server_encoding')`);
  if (encoding !== 'UTF8')
    findings.errors.push(
      `DATABASE_URL is a database in ${encoding}, which garbles Chinese. Create one with the encoding UTF8.`,
    );
  if (!(await hasTable(db, secrets))) return;
  await checkMigrations(db, findings);
  const made = await findSecret<{ mode: string }>(db, MODE);
  if (made) findings.attempt(() => requireSameMode(made, settings), undefined);
  await findings.awaiting(checkKeys(db, settings, !made, findings));
}
