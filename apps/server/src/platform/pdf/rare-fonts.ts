import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import decompress from 'woff2-encoder/decompress';
import { openTypeface, type Typeface } from './typeface';

// Hanazono Mincho has the ideographs as far as Extension F. It comes in slices, as a page would use it.

const read = (file: string) => readFile(createRequire(import.meta.url).resolve(`hanamin/${file}`));

interface Slice {
  file: string;
  ranges: number[][];
  font?: Typeface;
}

let slices: Slice[] | undefined;

async function listSlices(): Promise<Slice[]> {
  const faces = String(await read('HanaMin.css')).matchAll(
    /url\((.+?)\)[^;]*;\s*unicode-range:([^;]+)/g,
  );
  return Array.from(faces, ([, file = '', ranges = '']) => ({
    file,
    ranges: ranges.split(',').map((range) =>
      range
        .trim()
        .slice(2)
        .split('-')
        .map((hex) => Number.parseInt(hex, 16)),
    ),
  }));
}

const opened = new Map<number, Typeface | undefined>();

/** Opens the slice that has a character, if any has, so that `rareFontOf` can give it. */
export async function openRareFont(point: number): Promise<void> {
  if (opened.has(point)) return;
  slices ??= await listSlices();
  const slice = slices.find(({ ranges }) =>
    ranges.some(([from = 0, to = from]) => point >= from && point <= to),
  );
  if (!slice) return;
  // A PDF can embed only what is not compressed.
  slice.font ??= openTypeface(Buffer.from(await decompress(await read(slice.file))));
  opened.set(point, slice.font.has(point) ? slice.font : undefined);
}

export const rareFontOf = (point: number) => opened.get(point);
