import { textOf, type Character } from '../text/line';
import { pointIn, type Box } from './box';
import { cutOut } from './cut-out';
import { decodeSteps } from './decode-steps';
import { ALPHABET, recognizeText } from './models';
import type { Picture } from './picture';
import { smoothed, withTones, type Tones } from './retouch';

const STRIP_HEIGHT = 48;
const MIN_STRIP_WIDTH = 32;
const MAX_STRIP_WIDTH = 2_400;
/** In line heights. */

const WINDOW_EDGE = 1;

/** How a line is shown to the model. */
export interface Manner {
  /** How much taller than the line the strip is. */
  headroom: number;
  /** How much wider than printed the characters are. The time taken goes by the width. */
  stretch: number;
  smoothing: number;
  tones: Tones;
  /**
   * In line heights, the most that is shown at once. The long runs of < in a passport make the
   * model lose the letters beside them.
   */
  window?: number;
}

export interface StripCharacter extends Character {
  /** How far it lies to the right of the strip's centre. */
  along: number;
}

/** The characters in a box. */
export async function readStrip(
  picture: Picture,
  box: Box,
  { headroom, stretch, smoothing, tones }: Manner,
): Promise<StripCharacter[]> {
  const strip = { ...box, height: box.height * headroom };
  const natural = Math.round((stretch * STRIP_HEIGHT * strip.width) / strip.height);
  const width = Math.min(MAX_STRIP_WIDTH, Math.max(MIN_STRIP_WIDTH, natural));
  const size = { width, height: STRIP_HEIGHT };
  const shades = withTones(smoothed(cutOut(picture, strip, size), width, smoothing), tones);
  return decodeSteps(await recognizeText(shades, size), ALPHABET).map(
    ({ place, ...character }) => ({ ...character, along: (place - 0.5) * box.width }),
  );
}

/** The characters of a line. Overlapping windows are joined in a gap between two characters. */
export async function readLine(
  picture: Picture,
  box: Box,
  manner: Manner,
): Promise<StripCharacter[]> {
  const [edge, end] = [WINDOW_EDGE * box.height, box.width / 2];
  const span = (manner.window ?? Infinity) * box.height;
  if (!manner.window) return readStrip(picture, box, manner);

  async function readUpTo(right: number, from: number) {
    const width = Math.min(span, right + end);
    const centre = right - width / 2;
    return (await readStrip(picture, { ...box, ...pointIn(box, centre, 0), width }, manner))
      .map((character) => ({ ...character, along: character.along + centre }))
      .filter(({ along }) => along > from);
  }

  const characters: StripCharacter[] = [];
  for (let from = -end; from < end;) {
    let right = Math.min(Math.max(from - edge, -end) + span, end);
    let seen = await readUpTo(right, from);
    const run = textOf(seen).indexOf('<<<<<');
    const fifth = run < 0 ? undefined : seen[run + 4];
    if (fifth) {
      // The last letters may have been taken for fillers, and show once the rest is out of sight.
      right = fifth.along - edge / 4;
      seen = await readUpTo(right, from);
      if (textOf(seen).endsWith('<<<')) return [...characters, ...seen];
    }
    const limit = right < end ? Math.max(right - edge, from + edge) : end;
    const kept = seen.filter(({ along }) => along < limit);
    const [last, next] = [kept.at(-1), seen[kept.length]];
    characters.push(...kept);
    from = last && next ? (last.along + next.along) / 2 : limit;
  }
  return characters;
}
