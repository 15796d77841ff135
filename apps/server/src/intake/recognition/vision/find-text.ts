import { boxAround, grow, mainAxis, pointIn, type Box, type Point } from './box';
import { cutOut } from './cut-out';
import { detectText } from './models';
import type { Picture } from './picture';
import { FULL_CONTRAST, withTones } from './retouch';

/** The detector takes sides that are multiples of this. */
const TILE = 32;
const IN_TEXT = 0.25;
const MIN_CORE_PIXELS = 12;
/** A shorter core, such as that of a lone character, has no direction to trust. */
const MIN_ASPECT = 3;
/** The detector marks only the core of a line. This much of area over perimeter restores the rest. */
const REGROWTH = 1.7;

/** The connected patches of text in a map of chances, which it uses up. */
function* coresIn(chances: Float32Array, width: number): Generator<Point[]> {
  for (let seed = 0; seed < chances.length; seed++) {
    if ((chances[seed] ?? 0) < IN_TEXT) continue;
    const core: Point[] = [];
    const edge = [seed];
    for (let at = edge.pop(); at !== undefined; at = edge.pop()) {
      if ((chances[at] ?? 0) < IN_TEXT) continue;
      chances[at] = 0;
      const x = at % width;
      core.push({ x: x + 0.5, y: (at - x) / width + 0.5 });
      edge.push(at - width, at + width);
      if (x > 0) edge.push(at - 1);
      if (x < width - 1) edge.push(at + 1);
    }
    if (core.length >= MIN_CORE_PIXELS) yield core;
  }
}

function lineAround(core: Point[]): Box {
  const slanted = boxAround(core, mainAxis(core));
  const box = grow(slanted.width > MIN_ASPECT * slanted.height ? slanted : boxAround(core, 0), 0.5);
  return grow(box, (REGROWTH * box.width * box.height) / (2 * (box.width + box.height)));
}

/** The lines of text within `area`, which is looked at with about `pixels` pixels. */
export async function findText(picture: Picture, area: Box, pixels: number): Promise<Box[]> {
  // A sliver is scaled as if it were wider, lest its length come out at many thousands.
  const long = Math.max(area.width, area.height);
  const scale = Math.sqrt(Math.max(area.width * area.height, long ** 2 / 4) / pixels);
  const inTiles = (side: number) => Math.ceil(side / scale / TILE) * TILE;
  const size = { width: inTiles(area.width), height: inTiles(area.height) };
  const seen = { ...area, width: size.width * scale, height: size.height * scale };
  const chances = await detectText(withTones(cutOut(picture, seen, size), FULL_CONTRAST), size);
  return Array.from(coresIn(chances, size.width), lineAround).map((box) => ({
    ...pointIn(seen, (box.x - size.width / 2) * scale, (box.y - size.height / 2) * scale),
    width: box.width * scale,
    height: box.height * scale,
    angle: box.angle + area.angle,
  }));
}
