import { areLevel, lineOf, lowestConfidence, textOf, type Glyph, type Line } from '../text/line';
import { poolReadings } from '../text/pool-readings';
import type { Box } from './box';
import type { Leveller } from './level';
import type { Picture } from './picture';
import { glyphsIn, type Page } from './read-page';
import { readStrip, type Manner } from './read-strip';
import { FULL_CONTRAST } from './retouch';

const SOFT = { ink: -0.35, paper: 0.85, blank: 0.4 };
const NEGATIVE = { ink: 0.6, paper: -0.6, blank: 0.2 };

/**
 * They differ in every respect, so that they seldom make the same mistake. `margin` is in line
 * heights from the centres of the outer glyphs, and a wide one shows what the detector cut off.
 */
const MANNERS: (Manner & { margin: number })[] = [
  { margin: 2.2, headroom: 1.3, stretch: 1.1, smoothing: 2, tones: SOFT },
  { margin: 0.6, headroom: 1.15, stretch: 0.95, smoothing: 3, tones: FULL_CONTRAST },
  { margin: 1.3, headroom: 1.4, stretch: 1.25, smoothing: 2, tones: NEGATIVE },
  { margin: 2, headroom: 1.2, stretch: 1.05, smoothing: 1, tones: SOFT },
];

/** In line heights. */
const HALF_GLYPH = 0.5;
/** A glyph beyond what the detector found is believed only if it is this clear. */
const CLEAR = 0.4;
/** Two readings that agree this clearly need no third. */
const PLAIN = 0.95;

function boxAround({ glyphs, left, right, y, size }: Line, margin: number, level: Leveller): Box {
  const from = level.toPicture({ x: left - margin * size, y: glyphs[0]?.y ?? y });
  const to = level.toPicture({ x: right + margin * size, y: glyphs.at(-1)?.y ?? y });
  return {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    width: Math.hypot(to.x - from.x, to.y - from.y),
    height: size,
    angle: Math.atan2(to.y - from.y, to.x - from.x),
  };
}

/** A line read in every manner. `beside` is the rest of its row, such as its label. */
async function readAgain(picture: Picture, level: Leveller, line: Line, beside: Glyph[]) {
  const half = HALF_GLYPH * line.size;
  const belongs = ({ x, text, confidence }: Glyph) => {
    if (x > line.left - half && x < line.right + half) return true;
    const [from, to] = [Math.min(x - half, line.left), Math.max(x + half, line.right)];
    const isFree = !beside.some((other) => other.x > from && other.x < to);
    return isFree && confidence > CLEAR && /[\p{L}\d()]/u.test(text);
  };
  const isPlain = (seen: Glyph[]) => textOf(seen) === line.text && lowestConfidence(seen) > PLAIN;

  const readings = [line.glyphs];
  for (const { margin, ...manner } of MANNERS) {
    const box = boxAround(line, margin, level);
    readings.push(glyphsIn(box, await readStrip(picture, box, manner), level).filter(belongs));
    if (readings.every(isPlain)) break;
  }
  return poolReadings(readings);
}

/** The page with each of `values` cut out whole, read in several manners, and put back. */
export async function readClosely(
  picture: Picture,
  { lines, level }: Page,
  values: Line[],
): Promise<Line[]> {
  let page = lines.map(({ glyphs }) => glyphs);
  for (const value of values) {
    const isLevel = (glyph: Glyph) => areLevel(lineOf([glyph]), value);
    const isPart = (glyph: Glyph) =>
      isLevel(glyph) && glyph.x >= value.left && glyph.x <= value.right;
    page = page.map((glyphs) => glyphs.filter((glyph) => !isPart(glyph)));
    page.push(await readAgain(picture, level, value, page.flat().filter(isLevel)));
  }
  return page
    .filter(({ length }) => length > 0)
    .map(lineOf)
    .sort((a, b) => a.y - b.y);
}
