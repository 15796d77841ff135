import { Tinypool } from 'tinypool';
import type * as tasks from './list-tasks';

type Tasks = typeof tasks;

export interface ListWorkers {
  run<Name extends keyof Tasks>(name: Name, task: tasks.ListTask): ReturnType<Tasks[Name]>;
  close: () => Promise<void>;
}

// The last line of defence, for a file that is small and yet takes the library for ever.
const GIVE_UP_MS = 20_000;
const MAX_HEAP_MB = 1_024;

// Run from source, as in development and tests, a worker needs its own TypeScript loader.
const isSource = import.meta.url.endsWith('.ts');

/** Reading a large workbook takes a second of solid work, which other requests must not wait for. */
export function openListWorkers(): ListWorkers {
  const pool = new Tinypool({
    filename: new URL(isSource ? './list-tasks.ts' : './list-tasks.js', import.meta.url).href,
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [
      `--max-old-space-size=${MAX_HEAP_MB}`,
      ...(isSource ? ['--import=tsx', '--conditions=baodan-source'] : []),
    ],
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 10 * 60_000,
  });
  return {
    run: (name, task) =>
      pool.run(task, { name, signal: AbortSignal.timeout(GIVE_UP_MS) }).catch((error: Error) => {
        if (error.name !== 'AbortError' && !error.message.includes('exited')) throw error;
        return { problem: { code: 'list.tooComplex', severity: 'error' } };
      }) as never,
    close: () => pool.destroy(),
  };
}
