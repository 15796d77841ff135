import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SAMPLE_PRODUCTS = fileURLToPath(new URL('../../products', import.meta.url));

/** For tests that insure the same family for the same trip again and again. */
export const allowingRepeats = (text) => `${text}checksOtherCover: false\n`;

/** Copies the sample products to `folder`, with one file's text changed by `edit`. */
export async function copyProducts(folder, edit, name = 'travel-visa.yaml') {
  await cp(SAMPLE_PRODUCTS, folder, { recursive: true });
  await writeFile(join(folder, name), edit(await readFile(join(folder, name), 'utf8')));
  return folder;
}
