import { expect, test } from 'vitest';
import { checkImage, hasImageExtension } from './images';

const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.each([
  ['\xff\xd8\xff\xe0', 10 * 2 ** 20 - 1, undefined],
  ['\x89PNG\r\n\x1a\n', 100, undefined],
  ['\xff\xd8\xff\xe0', 10 * 2 ** 20, 'file.tooLarge'],
  ['\0\0\0\x18ftypheic', 100, 'image.heic'],
  ['GIF89a', 100, 'image.type'],
  ['%PDF-1.7', 100, 'image.type'],
])('a file that starts %j, of %i bytes: %s', (head, size, code) => {
  expect(checkImage(bytes(head), size)?.code).toBe(code);
});

test('a name can only suggest a picture', () => {
  expect(['a.JPG', 'a.heic', 'a.png.exe'].map(hasImageExtension)).toEqual([true, true, false]);
});
