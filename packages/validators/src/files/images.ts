import { LIMITS } from '../constants';
import { error, type Problem } from '../problem';

const IMAGE_EXTENSION = /\.(?:bmp|jpe?g|jfif|png|tiff?|gif|svg|webp|hei[cf]|avif|ico)$/i;

/** For choosing an icon or a preview. Whether a file is accepted goes by its content. */
export const hasImageExtension = (fileName: string) => IMAGE_EXTENSION.test(fileName);

export type ImageType = 'jpeg' | 'png' | 'heic' | 'other';

/** What kind of picture a file is, from its first 16 bytes. `undefined` if it is none. */
export function imageTypeOf(head: Uint8Array): ImageType | undefined {
  const start = String.fromCharCode(...head.subarray(0, 16));
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  if (/^.{4}ftyp(?:he[iv][cxms]|m[is]f1)/s.test(start)) return 'heic';
  if (/^(?:GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftypavif)/s.test(start))
    return 'other';
}

export function checkFileSize(bytes: number): Problem | undefined {
  if (bytes >= LIMITS.uploadBytes) return error('file.tooLarge');
}

/** A JPEG or PNG under 10 MB. `head` is the file, or at least its first 16 bytes. */
export function checkImage(head: Uint8Array, size: number = head.length): Problem | undefined {
  const type = imageTypeOf(head);
  if (type === 'heic') return error('image.heic');
  return type === 'jpeg' || type === 'png' ? checkFileSize(size) : error('image.type');
}
