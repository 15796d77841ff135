import type { FastifyBaseLogger } from 'fastify';
import { hostname } from 'node:os';
import type { OpenDatabase, Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import type { Keyring } from '../sealing/keyring';
import type { Settings } from '../settings/settings';
import type { StartupError } from '../settings/startup-error';
import { makeFirstKey, type Past } from './first-key';
import { givenSecrets, wrongSecret } from './given-secrets';
import { leave, report, REPORT_EVERY_MS } from './holders';
import { changingKeys, readKeys, reopenSealing } from './key-rows';
import { keyOf, openKeys, opensData, settleKeys, type OpenKey } from './settle-keys';
import { dataKeyOf } from './wrap';

export interface HeldKeys {
  /** Catches up with the database now, as it does every few seconds. */
  refresh: () => Promise<void>;
  close: () => Promise<void>;
}

interface Holding extends Past {
  settings: Settings;
  log: FastifyBaseLogger;
  /** A command uses the keys, and changes none by starting. */
  isServer: boolean;
}

function fill(keyring: Keyring, keys: OpenKey[]): void {
  keyring.hold(
    keys.flatMap(({ id, contents }) =>
      contents.secret ? { ...dataKeyOf(id, contents), secret: contents.secret } : [],
    ),
    keys.flatMap(({ id, contents }) => (contents.secret ? [] : dataKeyOf(id, contents))),
  );
}

/** Fills the keyring, or refuses the secret, and keeps it up with what other processes do. */
export async function holdKeys(
  { db, keyring }: Pick<OpenDatabase, 'db' | 'keyring'>,
  { settings, log, isServer, ...past }: Holding,
): Promise<HeldKeys> {
  await changingKeys(db, settings, async (tx) => {
    if ((await readKeys(tx)).length === 0) await makeFirstKey(tx, settings, past);
  });
  const [id, name] = [randomId(), `${hostname()} (process ${process.pid})`];
  const given = await givenSecrets(db, settings);
  const { wanted, old } = given;
  // A data folder has no other process to tell, or to follow.
  const isShared = Boolean(settings.databaseUrl);

  async function catchUp(tx: Transaction): Promise<OpenKey[] | StartupError> {
    const rows = await readKeys(tx);
    const secrets = [wanted, old, ...keyring.all.map(({ secret }) => secret)].flatMap(
      (one) => one ?? [],
    );
    const [inUse, [last]] = [rows[0], keyring.all];
    // This process was cut off while the key changed, and may have written under the one before.
    if (inUse && last && last.id !== inUse.id) await reopenSealing(tx, inUse.id);
    const opened = openKeys(rows, secrets);
    if (!wanted || !opensData(opened, rows)) return wrongSecret(settings, given, rows);
    const keys = isServer ? await settleKeys(tx, { id, wanted, secrets }, opened) : opened;
    const [sealsWith = '', ...rest] = keys.map((key) => key.id);
    const wants = isServer ? (keyOf(keys, wanted)?.id ?? null) : null;
    if (isShared) await report(tx, { id, name, wants, sealsWith, holds: [sealsWith, ...rest] });
    return keys;
  }

  async function refreshNow(): Promise<void> {
    const [before] = keyring.all;
    const keys = await changingKeys(db, settings, catchUp);
    // With no key it seals and signs nothing more, and fails its health check.
    fill(keyring, Array.isArray(keys) ? keys : []);
    if (!Array.isArray(keys)) throw keys;
    if (before && before.id !== keyring.current.id)
      log.info({ key: keyring.current.id }, 'The secret has changed.');
  }

  // In turn, so that an earlier reading never replaces a later one.
  let latest = refreshNow();
  const refresh = () => (latest = latest.then(refreshNow, refreshNow));
  await latest;

  let following: Promise<void> | undefined;
  const follow = () => {
    following ??= refresh()
      .catch((error: unknown) => log.warn({ err: error }, 'The keys could not be read.'))
      .finally(() => (following = undefined));
  };
  const timer = isShared ? setInterval(follow, REPORT_EVERY_MS) : undefined;
  return {
    refresh,
    async close() {
      clearInterval(timer);
      await following;
      // If the database is away, the others will take this one for dead in time.
      if (isShared) await leave(db, id).catch(() => undefined);
    },
  };
}
