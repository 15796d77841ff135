import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_RGB = Buffer.from([8, 2, 0, 0, 0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** A PNG with no opacity, which the renderer cannot write. Its `pixels` come multiplied by theirs. */
export function pngOnWhite(pixels: Uint8Array, width: number, height: number): Buffer {
  // Each row opens with a zero, for no filter.
  const rows = Buffer.alloc(height * (1 + 3 * width));
  for (let [from, to] = [0, 0]; from < pixels.length; from++) {
    if (from % (4 * width) === 0) to++;
    if (from % 4 < 3) rows[to++] = (pixels[from] ?? 0) + 255 - (pixels[from | 3] ?? 0);
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_RGB),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ]);
}
