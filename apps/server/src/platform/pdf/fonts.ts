import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { openRareFont, rareFontOf } from './rare-fonts';
import { openTypeface, type Typeface } from './typeface';

export type Weight = 'regular' | 'bold';

interface Run {
  face: Typeface;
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

const opened: Partial<Record<Weight, [Typeface, Typeface]>> = {};

const { resolve } = createRequire(import.meta.url);

const open = (file: string) => openTypeface(readFileSync(resolve(`@expo-google-fonts/${file}`)));

export function fontsOf(weight: Weight): [main: Typeface, fallback: Typeface] {
  const [main, fallback] = FILES[weight];
  return (opened[weight] ??= [open(main), open(fallback)]);
}

const pointOf = (character: string) => character.codePointAt(0) ?? 0;

/** Gets ready to draw a text, and gives the characters of it that no font has. */
export async function prepareFonts(text: string): Promise<string[]> {
  const fonts = fontsOf('regular');
  const rare = [...new Set(text)].filter(
    (character) => !fonts.some((font) => font.has(pointOf(character))),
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
    const able = fonts.find((font) => font.has(point)) ?? rareFontOf(point);
    const face = able ?? fonts[0];
    const drawn = able ? character : `[U+${point.toString(16).toUpperCase()}]`;
    const last = runs.at(-1);
    if (last?.face === face) last.text += drawn;
    else runs.push({ face, text: drawn });
  }
  return runs;
}
