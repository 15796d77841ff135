import { COLUMN_GAP, findLabels, type Label, type Wordings } from './labels';
import { areLevel, lineOf, restOfRow, stepTo, type Glyph, type Line } from './line';

// Distances are in line heights.
const MAX_LABEL_TO_VALUE = 10;
const BESIDE = 0.75;
const MAX_LINE_SPACING = 1.5;
const MAX_INDENT = 1.3;

const MIN_WRAPPED_GLYPHS = 8;

/** A page seen as labels with values beside them. */
export interface PrintedForm<Name extends string> {
  count: (name: Name) => number;
  /** The lines of a label's value, of which there are several if it wraps. */
  linesOf: (name: Name) => Line[];
}

/** The colon after a label, or whatever was made of it. */
function isColon(glyphs: Glyph[], at: number): boolean {
  const { text = '', confidence = 0 } = glyphs[at] ?? {};
  const isStray = confidence < 0.7 && glyphs.length - at > 2 && stepTo(glyphs, at + 1) > 1.2;
  return isStray || /[:;.,)]/.test(text);
}

/** What is left of a line without its labels, split where it crosses to another column. */
function phrasesIn({ glyphs }: Line, labels: Label[]): Line[] {
  const isLabel = (glyph: Glyph) =>
    labels.some(
      ({ left, right, y, size }) =>
        Math.abs(glyph.y - y) < size / 2 && glyph.x >= left && glyph.x <= right + 0.3 * size,
    );
  const phrases: Glyph[][] = [[]];
  glyphs.forEach((glyph, at) => {
    if (isLabel(glyph) || stepTo(glyphs, at) > COLUMN_GAP) phrases.push([]);
    const phrase = phrases.at(-1) ?? [];
    if (!isLabel(glyph) && !(phrase.length === 0 && isColon(glyphs, at))) phrase.push(glyph);
  });
  return phrases.filter((phrase) => phrase.length > 0).map(lineOf);
}

/** Specks, seals and scripts that the model does not know come out as faint guesses. */
function isNoise({ glyphs, text }: Line): boolean {
  const mean = glyphs.reduce((sum, { confidence }) => sum + confidence, 0) / glyphs.length;
  return mean < (/\p{Script=Han}{2}/u.test(text) ? 0.2 : 0.55);
}

/** Whether a phrase starts just below a long one. Left out as noise, it would cut a value short unseen. */
const wrapsFrom = (above: Line, { left, y }: Line) =>
  above.glyphs.length >= MIN_WRAPPED_GLYPHS &&
  Math.abs(left - above.left) < above.size / 2 &&
  y - above.y > above.size / 2 &&
  y - above.y < MAX_LINE_SPACING * above.size;

/** The phrase and those that follow it closely, up to the next column or label. */
function wholeLine(start: Line, phrases: Line[], labels: Label[]): Line {
  const next = labels.filter((label) => label.left > start.left && areLevel(label, start));
  const limit = Math.min(...next.map(({ left }) => left));
  const { glyphs } = restOfRow(start, phrases);
  const end = glyphs.findIndex(
    ({ x }, at) => x > limit || (at > 0 && stepTo(glyphs, at) > COLUMN_GAP),
  );
  return lineOf(end < 0 ? glyphs : glyphs.slice(0, end));
}

/** The label that a phrase stands beside. Being on its row counts for more than being close. */
function labelOf(phrase: Line, labels: Label[]): Label | undefined {
  const [nearest] = labels
    .map((label) => {
      const unit = Math.max(label.size, phrase.size);
      const across = (phrase.left - label.right) / unit / MAX_LABEL_TO_VALUE;
      return { label, across, down: Math.abs(phrase.y - label.y) / unit / BESIDE };
    })
    .filter(({ across, down }) => across > 0 && across < 1 && down < 1)
    .sort((a, b) => a.across + a.down - (b.across + b.down));
  return nearest?.label;
}

function valueLines(label: Label, phrases: Line[], labels: Label[]): Line[] {
  const beside = phrases.filter((phrase) => labelOf(phrase, labels) === label);
  const margin = Math.min(...beside.map(({ left }) => left));
  const isAtMargin = ({ left, size }: Line) => Math.abs(left - margin) < MAX_INDENT * size;
  const lines: Line[] = [];
  for (const phrase of phrases.filter(isAtMargin)) {
    const [last, owner] = [lines.at(-1), labelOf(phrase, labels)];
    if (last && areLevel(last, phrase)) continue;
    const runsOn = last && !owner && phrase.y - last.y < MAX_LINE_SPACING * last.size;
    if (owner === label || runsOn) lines.push(wholeLine(phrase, phrases, labels));
  }
  return lines;
}

/** `wordings` should list even the labels of no interest, since each ends the value above it. */
export function readForm<Name extends string>(
  page: Line[],
  wordings: Wordings<Name>,
): PrintedForm<Name> {
  const labels = findLabels(page, wordings);
  const all = page.flatMap((line) => phrasesIn(line, labels));
  const phrases = all
    .filter((phrase) => !isNoise(phrase) || all.some((above) => wrapsFrom(above, phrase)))
    .sort((a, b) => a.y - b.y);
  const labelled = (name: Name) => labels.filter((label) => label.name === name);
  return {
    count: (name) => labelled(name).length,
    linesOf: (name) =>
      labelled(name)
        .map((label) => valueLines(label, phrases, labels))
        .find((lines) => lines.length > 0) ?? [],
  };
}
