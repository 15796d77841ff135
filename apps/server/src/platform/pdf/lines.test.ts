import { expect, test } from 'vitest';
import { linesOf } from './lines';

/** With room for six ideographs. */
const wrapped = (text) =>
  linesOf(text, 'regular', 6_000).map(({ glyphs }) =>
    String.fromCodePoint(...glyphs.flatMap(({ glyph }) => glyph.codePoints)),
  );

test.each([
  ['', []],
  ['一\r\n\n二\n', ['一', '', '二']],
  ['保额按每位人。其余', ['保额按每位', '人。其余']],
  ['Łukasz Šťastný', ['Łukasz', 'Šťastný']],
  ['0123456789012345', ['0123456789', '012345']],
])('%j takes the lines %j', (text, lines) => expect(wrapped(text)).toEqual(lines));
