import { create, type Font, type GlyphRun } from 'fontkit';
import { recalling } from './recall';
import { subsetter } from './subset';

/** Far more than the fixed words of every kind of document. */
const MOST_WORDS = 10_000;

/** A TrueType font, opened once for all documents. */
export interface Typeface {
  font: Font;
  /** Thousandths of the text's size in one of the font's units. A PDF measures glyphs in those. */
  scale: number;
  has: (point: number) => boolean;
  shape: (word: string) => GlyphRun;
  subset: ReturnType<typeof subsetter>;
}

export function openTypeface(file: Buffer): Typeface {
  const font = create(file) as Font;
  const [recallPoint, recallWord] = [
    recalling<boolean, number>(MOST_WORDS),
    recalling<GlyphRun>(MOST_WORDS),
  ];
  return {
    font,
    scale: 1_000 / font.unitsPerEm,
    has: (point) => recallPoint(point, () => font.hasGlyphForCodePoint(point)),
    shape: (word) => recallWord(word, () => font.layout(word)),
    subset: subsetter(file),
  };
}
