import { lineOf } from '../intake/recognition/text/line';

const SIZE = 30;

/**
 * A line as the model would give it. A space is a gap, and {8B} is a character that was seen
 * as 8 but might be B. [8] is a faint guess.
 */
function line(text, left, y) {
  const glyphs = [];
  let x = left;
  for (const [sign, faint, seen = faint ?? sign, rival] of text.matchAll(
    /\[(.)\]|\{(.)(.)\}|./gu,
  )) {
    const chances = rival ? { [seen]: 0.55, [rival]: 0.4 } : { [seen]: faint ? 0.25 : 0.99 };
    if (seen !== ' ')
      glyphs.push({ text: seen, confidence: chances[seen], chances, x, y, size: SIZE });
    x += SIZE * (/[!-~]/.test(seen) ? 0.45 : 0.8);
  }
  return lineOf(glyphs);
}

/** A page from its lines, each given as text, left and height. */
export const page = (...lines) => lines.map((at) => line(...at)).sort((a, b) => a.y - b.y);
