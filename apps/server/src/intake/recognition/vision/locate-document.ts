import { boxAround, cornersOf, grow, upsideDown, type Box } from './box';
import { findText } from './find-text';
import type { Picture } from './picture';
import { readStrip } from './read-strip';
import { FULL_CONTRAST } from './retouch';

const GLANCE_PIXELS = 450_000;
/** About 14 degrees, which allows for perspective. */
const PARALLEL = 0.25;
const TRIAL_LINES = 6;
const TRIAL_ASPECT = 6;
const TRIAL = { headroom: 1.2, stretch: 0.9, smoothing: 1, tones: FULL_CONTRAST };
/** So many more clear characters one way up than the other settle it. */
const DECISIVE = 4;
const MARGIN = 0.07;

/** From -90 to 90 degrees: a line has no front or back until it is read. */
const angleBetween = (one: number, other: number) => Math.atan(Math.tan(one - other));

const totalLength = (lines: Box[]) => lines.reduce((sum, { width }) => sum + width, 0);

/** The largest group of parallel lines, all made to point the same way. */
function parallelLines(lines: Box[]): Box[] {
  const groups = lines.map(({ angle }) =>
    lines
      .filter((line) => Math.abs(angleBetween(line.angle, angle)) < PARALLEL)
      .map((line) => ({ ...line, angle: angle + angleBetween(line.angle, angle) })),
  );
  return groups.sort((a, b) => totalLength(b) - totalLength(a))[0] ?? [];
}

async function legibility(picture: Picture, line: Box): Promise<number> {
  const middle = { ...line, width: Math.min(line.width, TRIAL_ASPECT * line.height) };
  return (await readStrip(picture, middle, TRIAL)).reduce(
    // Digits and many capitals read as something either way up.
    (sum, { text, confidence }) => sum + confidence ** 4 * (/[\dHINOSXZ<>]/.test(text) ? 0.3 : 1),
    0,
  );
}

async function areUpright(picture: Picture, lines: Box[]): Promise<boolean> {
  let lead = 0;
  for (const line of lines.toSorted((a, b) => b.width - a.width).slice(0, TRIAL_LINES)) {
    lead += (await legibility(picture, line)) - (await legibility(picture, upsideDown(line)));
    if (Math.abs(lead) > DECISIVE) break;
  }
  return lead >= 0;
}

/** The part of a picture that holds text, turned the way in which that text reads best. */
export async function locateDocument(picture: Picture): Promise<Box | undefined> {
  const { width, height } = picture;
  const whole = { x: width / 2, y: height / 2, width, height, angle: 0 };
  const found = await findText(picture, whole, GLANCE_PIXELS);
  const lines = parallelLines(found.filter((line) => line.width > 2.5 * line.height));
  if (lines.length === 0) return undefined;

  const angle = lines.reduce((sum, line) => sum + line.angle * line.width, 0) / totalLength(lines);
  const text = boxAround(found.flatMap(cornersOf), angle);
  const area = grow(text, MARGIN * Math.max(text.width, text.height));
  return (await areUpright(picture, lines)) ? area : upsideDown(area);
}
