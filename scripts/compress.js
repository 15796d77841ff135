import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** Writes a .gz and a .br beside each script, for the server to send as they are. */
export async function compressScripts(folder) {
  const scripts = (await readdir(folder, { recursive: true })).filter((name) =>
    name.endsWith('.js'),
  );
  await Promise.all(
    scripts.map(async (name) => {
      const file = join(folder, name);
      const code = await readFile(file);
      await writeFile(`${file}.gz`, await promisify(gzip)(code, { level: 9 }));
      await writeFile(`${file}.br`, await promisify(brotliCompress)(code));
    }),
  );
}
