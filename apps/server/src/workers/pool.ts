import { Tinypool } from 'tinypool';

const MAX_HEAP_MB = 1_024;

// Run from source, as in development and tests, a worker needs its own TypeScript loader.
const isSource = import.meta.url.endsWith('.ts');

/**
 * Child processes that start when needed and can be killed in mid-task. `entry` is a file next to
 * the module at `beside`, and an entry of the same name in tsup.config.js.
 */
export function openPool(entry: string, beside: string, maxProcesses: number): Tinypool {
  return new Tinypool({
    filename: new URL(`./${entry}.${isSource ? 'ts' : 'js'}`, beside).href,
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [
      `--max-old-space-size=${MAX_HEAP_MB}`,
      ...(isSource ? ['--import=tsx', '--conditions=baodan-source'] : []),
    ],
    minThreads: 0,
    maxThreads: maxProcesses,
    idleTimeout: 10 * 60_000,
  });
}

/** Whether a task failed by running out of time or taking its process down with it. */
export const wasGivenUp = (error: Error) =>
  error.name === 'AbortError' || error.message.includes('exited');
