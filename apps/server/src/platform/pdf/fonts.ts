import { create, type Font, type Glyph, type GlyphPosition, type GlyphRun } from 'fontkit';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { openRareFont, rareFontOf } from './rare-fonts';
import { recalling } from './recall';

export type Weight = 'regular' | 'bold';

export interface Run {
  font: Font;
  text: string;
}

// Noto Sans SC lacks letters such as š and ł, which Noto Sans has.
const FILES: Record<Weight, [string, string]> = {
  regular: [
    'noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf',
    'noto-sans/400Regular/NotoSans_400Regular.ttf',
  ],
  bold: ['noto-sans-sc/700Bold/NotoSansSC_700Bold.ttf', 'noto-sans/700Bold/NotoSans_700Bold.ttf'],
};

const opened: Partial<Record<Weight, [Font, Font]>> = {};

const { resolve } = createRequire(import.meta.url);

/** Far more than the fixed words of every kind of document. */
const MOST_WORDS = 10_000;

/** A copy of a word's layout, since pdfkit scales the positions in place. */
class LaidOut {
  readonly glyphs: Glyph[];
  readonly positions: GlyphPosition[];

  constructor({ glyphs, positions }: GlyphRun) {
    this.glyphs = glyphs;
    this.positions = positions.map(({ xAdvance, yAdvance, xOffset, yOffset }) => ({
      xAdvance,
      yAdvance,
      xOffset,
      yOffset,
    }));
  }

  get advanceWidth(): number {
    return this.positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
  }
}

/** pdfkit lays out one word at a time, and remembers it only until the document ends. */
function open(file: string): Font {
  const font = create(readFileSync(resolve(`@expo-google-fonts/${file}`))) as Font;
  const [layOut, recall] = [font.layout.bind(font), recalling<GlyphRun>(MOST_WORDS)];
  font.layout = (word: string) => new LaidOut(recall(word, () => layOut(word))) as GlyphRun;
  return font;
}

export function fontsOf(weight: Weight): [main: Font, fallback: Font] {
  const [main, fallback] = FILES[weight];
  return (opened[weight] ??= [open(main), open(fallback)]);
}

const pointOf = (character: string) => character.codePointAt(0) ?? 0;

/** Gets ready to draw a text, and gives the characters of it that no font has. */
export async function prepareFonts(text: string): Promise<string[]> {
  const fonts = fontsOf('regular');
  const rare = [...new Set(text)].filter(
    (character) => !fonts.some((font) => font.hasGlyphForCodePoint(pointOf(character))),
  );
  // A private-use point means one character to a registry, and another to a font.
  for (const character of rare)
    if (!/\p{C}/u.test(character)) await openRareFont(pointOf(character));
  return rare.filter((character) => !rareFontOf(pointOf(character)));
}

/** Splits a prepared text by the font that can draw it. What none can is spelled out, as [U+E000]. */
export function runsOf(text: string, weight: Weight): Run[] {
  const fonts = fontsOf(weight);
  const runs: Run[] = [];
  for (const character of text) {
    const point = pointOf(character);
    const able =
      character === '\n'
        ? fonts[0]
        : (fonts.find((f) => f.hasGlyphForCodePoint(point)) ?? rareFontOf(point));
    const font = able ?? fonts[0];
    const drawn = able ? character : `[U+${point.toString(16).toUpperCase()}]`;
    const last = runs.at(-1);
    if (last?.font === font) last.text += drawn;
    else runs.push({ font, text: drawn });
  }
  return runs;
}
