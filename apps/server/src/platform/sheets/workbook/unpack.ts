import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { Unreadable } from '../unreadable';

// 9,999 people with forty columns each come to about 25 MB.
export const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;
const MAX_ENTRIES = 2_000;

/** Cells are never in these, and a sheet of ID photos is mostly made of them. */
const UNNEEDED = /\/(?:media|embeddings|printerSettings|pivotCache|externalLinks)\/|calcChain/;

function listEntries(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });
}

/** Stops at the first byte past the size that the entry declared. */
async function contentOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const asStored = {
    decompress: entry.isCompressed() ? false : null,
    decrypt: null,
    start: null,
    end: null,
  };
  const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) =>
    zip.openReadStream(entry, asStored, (error, opened) =>
      error ? reject(error) : resolve(opened),
    ),
  );
  const stored = await buffer(stream);
  if (!entry.isCompressed()) return stored;
  return inflateRawSync(stored, { maxOutputLength: entry.uncompressedSize + 1 });
}

/** The files of a zip that may hold cells. Their sizes are checked before any is unpacked. */
export async function unpack(bytes: Buffer): Promise<Record<string, Buffer>> {
  const zip = await promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer)(bytes, {
    lazyEntries: true,
  });
  if (zip.entryCount > MAX_ENTRIES) throw new Unreadable('list.tooComplex');
  const entries = (await listEntries(zip)).filter(({ fileName }) => !UNNEEDED.test(fileName));
  if (entries.some((entry) => entry.isEncrypted())) throw new Unreadable('list.encrypted');
  if (
    entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > MAX_UNPACKED_BYTES
  ) {
    throw new Unreadable('list.tooComplex');
  }
  const files: [string, Buffer][] = [];
  for (const entry of entries) files.push([entry.fileName, await contentOf(zip, entry)]);
  return Object.fromEntries(files);
}
