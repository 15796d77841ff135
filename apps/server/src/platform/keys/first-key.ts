import { sql } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import type { Database, Transaction } from '../database/open-database';
import { findSecret, forgetSecret, putSecret } from '../secrets/keep-secret';
import { signerWith, type Signer } from '../secrets/signer';
import type { Settings } from '../settings/settings';
import { givenSecrets, OWN_SECRET, wrongSecret } from './given-secrets';
import { dataKeys } from './tables';
import { fingerprintOf, newKeyFor } from './wrap';

/** What a database from before there were data keys may know its secret by. */
const FINGERPRINT = 'secret-fingerprint';

export interface Past {
  /** This is the database's first start, so that there is nothing to seal. */
  isNew: boolean;
  /** `undefined` if nothing in it is signed. */
  hasSigned: (db: Database, signer: Signer) => Promise<boolean | undefined>;
}

/** The one of those given that a database with no key yet has been used with. Refuses any other. */
export async function secretSoFar(
  db: Database,
  settings: Settings,
  { isNew, hasSigned }: Past,
): Promise<string> {
  const given = await givenSecrets(db, settings);
  const { wanted = randomBytes(32).toString('hex'), old } = given;
  const known = await findSecret<{ fingerprint?: string }>(db, FINGERPRINT);
  for (const secret of old && !isNew ? [old, wanted] : [wanted]) {
    // An operator who has lost the secret before anything was sealed empties the fingerprint, and any is taken.
    const isRight = known
      ? [undefined, fingerprintOf(secret)].includes(known.fingerprint)
      : await hasSigned(db, signerWith(secret));
    if (isRight !== false) return secret;
  }
  throw wrongSecret(settings, given, []);
}

export async function makeFirstKey(tx: Transaction, settings: Settings, past: Past): Promise<void> {
  const secret = await secretSoFar(tx, settings, past);
  const { wanted } = await givenSecrets(tx, settings);
  if (!wanted) await putSecret(tx, OWN_SECRET, { key: secret });
  await forgetSecret(tx, FINGERPRINT);
  await tx
    .insert(dataKeys)
    .values({ ...newKeyFor(secret), usedAt: sql`now()`, sealedAt: past.isNew ? sql`now()` : null });
}
