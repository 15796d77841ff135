import fc from 'fast-check';

// What parsers trip over: separators, quotes, halves of characters, and names that every object has.
const PIECES = [
  ...'\t\n\r ,，;、:："\'\\/<>&*#{}[]()-.|=@+年月日号省市区县０Xx'.split(''),
  ...['\0', '\ud800', '\ufeff', '\u200b', '\u202e', '𠮷', 'İ', 'ß', 'ﬃ', '㈱', '0', '99', '1e309'],
  ...['constructor', '__proto__', 'toString', 'null', '~', '身份证', '姓名', '0000-00-00'],
];

const edit = fc.record({
  at: fc.noBias(fc.nat(9_999)),
  cut: fc.constantFrom(0, 0, 1, 2, 5, 30),
  piece: fc.option(fc.constantFrom(...PIECES), { freq: 3 }),
  times: fc.constantFrom(1, 1, 1, 1, 2, 40),
});

/** The same `count` damaged copies of the samples on every run: parts cut, repeated or put in. */
export function mangled(samples, count) {
  const cases = fc.tuple(
    fc.constantFrom(...samples),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
  );
  return fc.sample(cases, { seed: 1, numRuns: count }).map(([sample, edits]) =>
    edits.reduce((text, { at, cut, piece, times }) => {
      const from = Math.floor((at / 10_000) * text.length);
      const put = piece ?? text.slice(from, from + cut);
      return text.slice(0, from) + put.repeat(times) + text.slice(from + cut);
    }, sample),
  );
}

/** Long runs of each piece. A pattern that backtracks exponentially never gets to the end of one. */
export const longRuns = (length) =>
  [...PIECES, '1 ', 'a ', '林 ', '""'].map((piece) => `${piece.repeat(length / piece.length)}!`);
