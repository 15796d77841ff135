import { lineOf, type Glyph, type Line } from '../text/line';
import { pointIn, type Box } from './box';
import { findText } from './find-text';
import { leveller, type Leveller } from './level';
import type { Picture } from './picture';
import { readLine, type Manner, type StripCharacter } from './read-strip';

/** No document that we read has more, and a page of newsprint would take a minute. */
const MAX_LINES = 120;
/** About 12 degrees. What slants more than this is a stamp or a watermark. */
const MAX_SLANT = 0.2;
/** As a share of the usual line height. */
const SPECK = 0.55;

export interface Page {
  /** From top to bottom. */
  lines: Line[];
  level: Leveller;
}

export const glyphsIn = (box: Box, characters: StripCharacter[], level: Leveller): Glyph[] =>
  characters.map(({ along, ...character }) => ({
    ...character,
    ...level.toPage(pointIn(box, along, 0)),
    size: box.height,
  }));

/** The text within `area`, which the detector looks at with about `pixels` pixels. */
export async function readPage(
  picture: Picture,
  area: Box,
  { pixels, smallest = 0, ...manner }: Manner & { pixels: number; smallest?: number },
): Promise<Page> {
  const found = await findText(picture, area, pixels);
  const usual = found.map(({ height }) => height).sort((a, b) => a - b)[found.length >> 1] ?? 0;
  const boxes = found
    .filter(({ width }) => width > SPECK * usual)
    .filter(({ angle }) => Math.abs(angle - area.angle) < MAX_SLANT)
    .sort((a, b) => b.height - a.height)
    .slice(0, MAX_LINES);
  const level = leveller(area, boxes);
  const lines: Line[] = [];
  const isWanted = ({ width, height }: Box) => height >= smallest * usual || width < 2 * height;
  for (const box of boxes.filter(isWanted)) {
    const glyphs = glyphsIn(box, await readLine(picture, box, manner), level);
    if (glyphs.length > 0) lines.push(lineOf(glyphs));
  }
  return { lines: lines.sort((a, b) => a.y - b.y), level };
}
