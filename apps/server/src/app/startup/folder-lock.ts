import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { StartupError } from '../../platform/settings/startup-error';

// PGlite has no lock of its own, and two servers would corrupt one folder. The lock is a listening
// socket, because the system frees that the moment its process dies, however it dies. It does not
// reach across containers.
export async function socketFor(folder: string): Promise<string> {
  const hash = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  const name = `baodan-${hash.slice(0, 32)}`;
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.sock`;
}

async function isListening(socket: string): Promise<boolean> {
  const probe = connect(socket);
  const [{ status }] = await Promise.allSettled([once(probe, 'connect')]);
  probe.destroy();
  return status === 'fulfilled';
}

export const isLocked = async (folder: string) => isListening(await socketFor(folder));

export const unusableFolder = (folder: string, { code }: NodeJS.ErrnoException) =>
  new StartupError(`Cannot use ${folder} (${code}). Set BAODAN_DATA_DIR to a folder.`);

export const folderInUse = (folder: string) =>
  new StartupError(
    `Another server is using the data folder ${folder}. Stop it, or set BAODAN_DATA_DIR to another.`,
  );

/** Makes the folder if need be and locks it. Gives the function that unlocks it. */
export async function lockFolder(
  folder: string,
  onCall: (caller: Socket) => void,
): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    throw unusableFolder(folder, error);
  });
  const socket = await socketFor(folder);
  // Where the socket is a file, a killed server leaves it behind with nobody listening.
  if (socket.startsWith('/') && !(await isListening(socket))) await rm(socket, { force: true });
  const lock = createServer(onCall).listen(socket);
  await once(lock, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? folderInUse(folder) : error;
  });
  return async () => void (await once(lock.close(), 'close'));
}
