import type { Glyph } from './line';

/** In line heights: how far apart two readings may place one glyph. */
const [SAME_PLACE, SAME_NARROW_PLACE] = [0.45, 0.17];

interface Sighting {
  glyph: Glyph;
  reading: number;
}

const isWide = ({ text }: Glyph) => /\p{Script=Han}/u.test(text);

function areOne(one: Glyph, other: Glyph): boolean {
  const areAlike = one.text === other.text || (isWide(one) && isWide(other));
  return Math.abs(one.x - other.x) < one.size * (areAlike ? SAME_PLACE : SAME_NARROW_PLACE);
}

/** What the readings saw at each place, from left to right. */
function byPlace(readings: Glyph[][]): Glyph[][] {
  const sightings = readings
    .flatMap((glyphs, reading) => glyphs.map((glyph) => ({ glyph, reading })))
    .sort((a, b) => a.glyph.x - b.glyph.x);
  const places: Sighting[][] = [];
  for (const { glyph, reading } of sightings) {
    const open = places.filter((place) =>
      place.every((other) => other.reading !== reading && areOne(other.glyph, glyph)),
    );
    const alike = open.find((place) => place.some((other) => other.glyph.text === glyph.text));
    const place = alike ?? open[0];
    if (place) place.push({ glyph, reading });
    else places.push([{ glyph, reading }]);
  }
  return places.map((place) => place.map(({ glyph }) => glyph));
}

function meanOf(seen: Glyph[], readings: number): Glyph {
  const chances: Record<string, number> = {};
  for (const [text, chance] of seen.flatMap((glyph) => Object.entries(glyph.chances)))
    if (text) chances[text] = (chances[text] ?? 0) + chance / readings;
  const [text = '', confidence = 0] = Object.entries(chances).sort((a, b) => b[1] - a[1])[0] ?? [];
  const mean = (of: 'x' | 'y' | 'size') =>
    seen.reduce((sum, glyph) => sum + glyph[of], 0) / seen.length;
  const mayHideStroke = seen.some((glyph) => glyph.mayHideStroke);
  return {
    text,
    confidence,
    chances,
    mayHideStroke,
    x: mean('x'),
    y: mean('y'),
    size: mean('size'),
  };
}

/** Readings that place a wide glyph differently would otherwise make two of it. */
const isEchoOf = (glyph: Glyph, other: Glyph) =>
  isWide(glyph) && glyph.confidence < other.confidence / 3 && areOne(glyph, other);

/**
 * Several readings of a line as one, in which each glyph has the mean of its chances. The model
 * drops glyphs more often than it imagines them, so one that two readings saw is kept.
 */
export function poolReadings(readings: Glyph[][]): Glyph[] {
  const glyphs = byPlace(readings)
    .filter((seen) => seen.length >= 2)
    .map((seen) => meanOf(seen, readings.length));
  return glyphs.filter((glyph) => !glyphs.some((other) => isEchoOf(glyph, other)));
}
