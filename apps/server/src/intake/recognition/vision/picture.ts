import type { Problem } from '@baodan/validators';
import sharp from 'sharp';

const MAX_PIXELS = 64_000_000;
/** Enough for the small print of a licence that fills half the frame. */
const WORKING_SIDE = 2_400;

/** One byte a pixel, row by row. */
export interface Picture {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** The same photograph, as seen through a red filter and in plain grey. */
export interface Views {
  /** Red seals vanish from it, and the pale blue labels of an ID card darken. */
  red: Picture;
  /** Made only when it is wanted, as one look is mostly enough. */
  grey: () => Promise<Picture>;
}

// The cache would hold on to people's documents.
sharp.cache(false);

async function decode(bytes: Uint8Array): Promise<Views> {
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: 'error' })
    .resize(WORKING_SIDE, WORKING_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const colour = () => sharp(data, { raw: info });
  return {
    red: { width, height, pixels: await colour().extractChannel('red').toBuffer() },
    grey: async () => ({ width, height, pixels: await colour().greyscale().toBuffer() }),
  };
}

export async function openPicture(bytes: Uint8Array): Promise<Views | Problem> {
  try {
    const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (width * height > MAX_PIXELS) return { code: 'image.tooManyPixels', severity: 'error' };
    return await decode(bytes);
  } catch {
    return { code: 'image.damaged', severity: 'error' };
  }
}
