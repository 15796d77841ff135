import { statSync } from 'node:fs';
import type { Outcome } from '../commands/command';
import { StartupError } from '../startup/startup-error';
import { loadProduct } from './read-folder';

/** The first mistake in each file, as the start would report it. */
export async function checkProductFiles(files: string[]): Promise<Outcome> {
  const outcome = { lines: [] as string[], errors: [] as string[] };
  for (const file of files) {
    try {
      if (!statSync(file, { throwIfNoEntry: false })?.isFile())
        throw new StartupError(`${file}: there is no such file`);
      outcome.lines.push(`${file}: ${(await loadProduct(file)).codes.join(', ')} is in order.`);
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      outcome.errors.push(error.message);
    }
  }
  return outcome;
}
