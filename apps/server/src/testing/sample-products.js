import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SAMPLE_PRODUCTS = fileURLToPath(new URL('../../products', import.meta.url));

export const RELEASED_PRODUCTS = fileURLToPath(
  new URL('../../../../releases/0.1.0/products', import.meta.url),
);

/** Three files in format 2, with what they must cost. */
export const RATED_PRODUCTS = fileURLToPath(new URL('products', import.meta.url));

/** For tests that insure the same family for the same trip again and again. */
export const allowingRepeats = (text) => `${text}checksOtherCover: false\n`;

/** Copies the sample products to `folder`, with one file's text changed by `edit`. */
export async function copyProducts(
  folder,
  edit,
  name = 'travel-visa.yaml',
  from = SAMPLE_PRODUCTS,
) {
  await cp(from, folder, { recursive: true });
  await writeFile(join(folder, name), edit(await readFile(join(folder, name), 'utf8')));
  return folder;
}

/** One product and a broker in `folder`, with nothing in them that marks a sample. */
export async function ownProducts(folder) {
  const isNeeded = (path) => !/\.(?:yaml|json)$/.test(path);
  await cp(SAMPLE_PRODUCTS, folder, { recursive: true, filter: isNeeded });
  for (const name of ['broker.yaml', 'travel-visa.yaml']) {
    const [text] = (await readFile(join(SAMPLE_PRODUCTS, name), 'utf8')).split(
      '# Each by its name',
    );
    await writeFile(
      join(folder, name),
      text.replace(/ \(fictional\)|（虚构）/g, '').replace('SAMPLE-', 'OWN-'),
    );
  }
  return folder;
}
