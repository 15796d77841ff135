import type { Picture } from './picture';

/** How much brighter red ink is through a red filter than in grey. Paper and black print are not at all. */
const REDNESS = 50;
/** A 40 mm seal on A4 inks about four thousandths of the page. A page that is a tenth red is something else. */
const [LEAST_SHARE, MOST_SHARE] = [0.0005, 0.1];

/** Goes by the amount of red ink alone, so a black-and-white copy has none, and a red letterhead passes. */
export function hasSeal(red: Picture, grey: Picture): boolean {
  let inked = 0;
  for (const [at, value] of red.pixels.entries())
    if (value - (grey.pixels[at] ?? 0) > REDNESS) inked++;
  const share = inked / red.pixels.length;
  return share >= LEAST_SHARE && share <= MOST_SHARE;
}
