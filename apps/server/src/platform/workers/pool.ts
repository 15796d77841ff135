import { Tinypool } from 'tinypool';
import { isSource } from '../package-folder';

const MAX_HEAP_MB = 1_024;

// With few cores, the server's own thread must come first. From source, a worker has compiling to do in its time.
const GIVE_WAY = `--import=data:text/javascript,import os from 'node:os';os.setPriority(Math.max(os.getPriority(),5))`;

/**
 * Child processes that start when needed and can be killed in mid-task. `entry` is a file next to
 * the module at `beside`, and an entry of the same name in tsup.config.js.
 */
export function openPool(entry: string, beside: string, maxProcesses: number): Tinypool {
  const pool = new Tinypool({
    filename: new URL(`./${entry}.${isSource ? 'ts' : 'js'}`, beside).href,
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [
      `--max-old-space-size=${MAX_HEAP_MB}`,
      // Run from source, as in development and tests, a worker needs its own TypeScript loader.
      ...(isSource ? ['--import=tsx', '--conditions=baodan-source'] : [GIVE_WAY]),
    ],
    minThreads: 0,
    maxThreads: maxProcesses,
    idleTimeout: 10 * 60_000,
  });
  // A process that is killed while idle costs nothing: the next task starts another.
  // One that cannot start would leave its task waiting for good, so that still ends the server.
  return pool.on('error', (error) => {
    if (pool.queueSize > 0) throw error;
  });
}

/** Whether a task failed by running out of time or taking its process down with it. */
export const wasGivenUp = (error: Error) =>
  error.name === 'AbortError' || error.message.includes('exited');
