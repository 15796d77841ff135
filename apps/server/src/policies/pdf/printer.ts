import { openPool } from '../../workers/pool';
import type { Drawing } from './sheet';

export interface Printer {
  print: (drawing: Drawing) => Promise<Buffer>;
  close: () => Promise<void>;
}

/** A PDF is solid work that requests must not wait for. With two processes, a long one holds up no other. */
export function openPrinter(): Printer {
  const pool = openPool('print-task', import.meta.url, 2);
  return { print: (drawing) => pool.run(drawing) as Promise<Buffer>, close: () => pool.destroy() };
}
