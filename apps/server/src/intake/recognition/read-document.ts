import type { Look, Looks } from './looks';
import type { Line } from './text/line';
import { betterButDoubted, betterOf, isSure, UNREAD, type Readings } from './text/reading';
import { boxAround, cornersOf, type Box } from './vision/box';
import { locateDocument } from './vision/locate-document';
import type { Views } from './vision/picture';
import { readClosely } from './vision/read-closely';
import { readPage } from './vision/read-page';

type Fields = Readings<string>;
type Reader = (page: Line[]) => Fields | undefined;

const QUARTER_TURNS = [0, 2, 1, 3];
const LEGIBLE_GLYPHS = 20;

/** Whether a page is the right way up, whatever it may be. Digits read well either way. */
function isLegible(page: Line[]): boolean {
  const glyphs = page.flatMap((line) => line.glyphs).filter(({ text }) => /\D/.test(text));
  const clear = glyphs.filter(({ confidence }) => confidence > 0.8);
  return clear.length >= Math.max(LEGIBLE_GLYPHS, 0.7 * glyphs.length);
}

const turned = (area: Box, quarters: number) =>
  boxAround(cornersOf(area), area.angle + (quarters * Math.PI) / 2);

function merge(
  first: Fields | undefined,
  second: Fields | undefined,
  choose: typeof betterOf,
): Fields | undefined {
  if (!first || !second) return first ?? second;
  return Object.fromEntries(
    Object.entries(first).map(([field, reading]) => [
      field,
      choose(reading, second[field] ?? UNREAD),
    ]),
  );
}

/** Finds the document in a picture, turns it upright, and looks twice if once leaves a doubt. */
export async function readDocument(
  views: Views,
  { first, second, valuesIn }: Looks,
  read: Reader,
): Promise<Fields | undefined> {
  async function take(look: Look, area: Box) {
    const page = await readPage(look.view === 'red' ? views.red : await views.grey(), area, look);
    const { lines } = page;
    const fields = read(lines);
    if (!fields || !valuesIn) return { lines, fields };
    return { lines, fields: read(await readClosely(views.red, page, valuesIn(lines))) };
  }

  const found = await locateDocument(views.red);
  if (!found) return undefined;
  for (const area of QUARTER_TURNS.map((quarters) => turned(found, quarters))) {
    const { lines, fields } = await take(first, area);
    if (fields && Object.values(fields).every(isSure)) return fields;
    if (fields || isLegible(lines))
      return merge(
        fields,
        (await take(second, area)).fields,
        valuesIn ? betterButDoubted : betterOf,
      );
  }
}
