export interface Character {
  text: string;
  /** From 0 to 1. */
  confidence: number;
  /** The chance of everything that it might be, its own text among them. */
  chances: Record<string, number>;
  /** Whether there were signs of a 一 or a hyphen after it, which are so thin that they get lost. */
  mayHideStroke?: boolean;
}

/** A character at its place on a level page. */
export interface Glyph extends Character {
  x: number;
  y: number;
  /** The height of its line, which is the unit of every distance on a page. */
  size: number;
}

/** Glyphs from left to right. Spaces are not among them, and show only as gaps. */
export interface Line {
  glyphs: Glyph[];
  text: string;
  /** The centres of the first and the last glyph. */
  left: number;
  right: number;
  y: number;
  size: number;
}

export const textOf = (characters: Character[]) => characters.map(({ text }) => text).join('');

export const lowestConfidence = (characters: Character[]) =>
  Math.min(1, ...characters.map(({ confidence }) => confidence));

export function lineOf(glyphs: Glyph[]): Line {
  const mean = (of: 'y' | 'size') =>
    glyphs.reduce((sum, glyph) => sum + glyph[of], 0) / glyphs.length;
  return {
    glyphs,
    text: textOf(glyphs),
    left: glyphs[0]?.x ?? 0,
    right: glyphs.at(-1)?.x ?? 0,
    y: mean('y'),
    size: mean('size'),
  };
}

/** The glyphs of each match of a global pattern. */
export const matchesIn = ({ text, glyphs }: Line, pattern: RegExp): Glyph[][] =>
  Array.from(text.matchAll(pattern), ({ index, 0: match }) =>
    glyphs.slice(index, index + match.length),
  );

export const areLevel = (one: Line, other: Line) =>
  Math.abs(one.y - other.y) < 0.45 * Math.max(one.size, other.size);

/** A line together with all that follows it on its row. The detector often breaks a row in parts. */
export function restOfRow(start: Line, page: Line[]): Line {
  const glyphs = [...start.glyphs];
  let last = start;
  for (const line of page.toSorted((a, b) => a.left - b.left)) {
    // Parts may overlap, and then have both read the glyph between them.
    const fresh = line.glyphs.filter(({ x }) => x > last.right + 0.3 * last.size);
    if (fresh.length === 0 || !areLevel(last, line)) continue;
    glyphs.push(...fresh);
    last = line;
  }
  return lineOf(glyphs);
}

/** The distance from the glyph before `at` to the one at it, in line heights. Print has about 0.8. */
export function stepTo(glyphs: Glyph[], at: number): number {
  const [before, glyph] = [glyphs[at - 1], glyphs[at]];
  return before && glyph ? (glyph.x - before.x) / Math.max(glyph.size, before.size) : Infinity;
}

/** Whether there is room between two glyphs for one that was not seen. */
export const hasHole = (glyphs: Glyph[]) =>
  glyphs.some((_, at) => at > 0 && stepTo(glyphs, at) > 1.35);

/** Whether running text skips a place, judged by its own pitch. Brackets sit off centre. */
export function skipsGlyph(glyphs: Glyph[]): boolean {
  const steps = glyphs.flatMap((_, at) =>
    at > 0 && /^\p{Script=Han}{2}$/u.test(textOf(glyphs.slice(at - 1, at + 1)))
      ? stepTo(glyphs, at)
      : [],
  );
  const pitch = steps.toSorted((a, b) => a - b)[steps.length >> 1] ?? Infinity;
  return hasHole(glyphs) || steps.some((step) => step > 1.6 * pitch);
}

/** Whether a 一 or a hyphen was glimpsed and is not among the glyphs. */
export const losesStroke = (glyphs: Glyph[]) =>
  glyphs.some(
    ({ mayHideStroke }, at) => mayHideStroke && !/[一·-]/.test(textOf(glyphs.slice(at, at + 2))),
  );
