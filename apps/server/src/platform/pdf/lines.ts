import type { Glyph } from 'fontkit';
import { LineBreaker } from 'linebreak';
import { runsOf, type Weight } from './fonts';
import { recalling } from './recall';
import type { Typeface } from './typeface';

// Lengths here are in thousandths of the text's size.

export interface Placed {
  face: Typeface;
  glyph: Glyph;
  /** From the start of its line. */
  x: number;
  /** Above the baseline. */
  y: number;
  width: number;
}

export interface Line {
  glyphs: Placed[];
  width: number;
}

function lineOf(text: string, weight: Weight): Line {
  const line: Line = { glyphs: [], width: 0 };
  for (const { face, text: run } of runsOf(text, weight))
    for (const word of run.split(/(?<= )/)) {
      const { glyphs, positions } = face.shape(word);
      for (const [at, glyph] of glyphs.entries()) {
        const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[at] ?? {};
        const [x, y] = [line.width + xOffset * face.scale, yOffset * face.scale];
        line.glyphs.push({ face, glyph, x, y, width: glyph.advanceWidth * face.scale });
        line.width += xAdvance * face.scale;
      }
    }
  return line;
}

/** The pieces between the places where Unicode lets a line break. */
function* wordsOf(paragraph: string): Generator<string> {
  const breaker = new LineBreaker(paragraph);
  for (let from = 0, next = breaker.nextBreak(); next; next = breaker.nextBreak())
    yield paragraph.slice(from, (from = next.position));
}

function wrap(paragraph: string, weight: Weight, room: number): Line[] {
  const whole = lineOf(paragraph, weight);
  if (whole.width <= room) return [whole];
  const widthOf = (text: string) => lineOf(text, weight).width;
  const lines: string[] = [];
  let [line, left] = ['', room];
  for (const word of wordsOf(paragraph))
    // One that no line could hold breaks wherever it must.
    for (const piece of widthOf(word) > room ? word : [word]) {
      const width = widthOf(piece);
      if (line && width > left) {
        lines.push(line);
        [line, left] = ['', room];
      }
      [line, left] = [line + piece, left - width];
    }
  return [...lines, line].map((text) => lineOf(text.trimEnd(), weight));
}

const recall = recalling<Line[]>(2_000);

/** A text that has been prepared, as the lines that it takes in so much room. */
export const linesOf = (text: string, weight: Weight, room: number): Line[] =>
  recall(`${weight} ${room} ${text}`, () =>
    text
      ? text
          .replace(/\n$/, '')
          .split(/\r?\n/)
          .flatMap((paragraph) => wrap(paragraph.trimEnd(), weight, room))
      : [],
  );
