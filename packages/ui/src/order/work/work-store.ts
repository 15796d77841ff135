import { readStored, storedKeys, writeStored } from '../../base/tab-storage';

// Work in progress is personal data. It stays in its tab, and only for as long as it is in use.

const WORK = 'baodan:work:';
const KEPT_MS = 30 * 60_000;

interface Entry<Work> {
  usedAt: number;
  work: Work;
}

function entryAt<Work>(key: string): Entry<Work> | undefined {
  const entry = readStored<Entry<Work>>(key);
  if (entry && Date.now() - entry.usedAt < KEPT_MS) return entry;
  writeStored(key, undefined);
}

export const keptWork = <Work>(name: string) => entryAt<Work>(WORK + name)?.work;

/** All whose names begin so, the latest first. */
export const allKeptWork = <Work>(prefix = '') =>
  storedKeys(WORK + prefix)
    .flatMap((key) => {
      const entry = entryAt<Work>(key);
      return entry ? { ...entry, name: key.slice(WORK.length) } : [];
    })
    .sort((one, other) => other.usedAt - one.usedAt);

let expiring: ReturnType<typeof setInterval> | undefined;

/** Erases what has gone unused, now and from now on. */
export function expireWork(): void {
  allKeptWork();
  expiring ??= setInterval(allKeptWork, 60_000);
}

let owners = 0;

/** Gives the way to keep one piece of work, or with `undefined` to drop it. It stops working once its owner has left. */
export function workKeeper<Work>(name: string): (work: Work | undefined) => boolean {
  const owner = owners;
  expireWork();
  return (work) =>
    owner !== owners || writeStored(WORK + name, work && { usedAt: Date.now(), work });
}

/** For logging out: all that was typed, and the tokens of its orders. Only a trail still has to be sent. */
export function forgetAllWork(): void {
  owners++;
  for (const key of [WORK, 'baodan:order:', 'baodan:counted:'].flatMap((prefix) =>
    storedKeys(prefix),
  ))
    if (!key.endsWith(':trail')) writeStored(key, undefined);
}
