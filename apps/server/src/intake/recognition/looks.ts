import type { Kind } from './documents/kinds';
import { licenceValues } from './documents/licence-values';
import type { Line } from './text/line';
import type { Views } from './vision/picture';
import type { Manner } from './vision/read-strip';
import { FULL_CONTRAST } from './vision/retouch';

/** One way of finding and reading all the lines of a document. */
export interface Look extends Manner {
  view: keyof Views;
  /** How many pixels the detector is given. */
  pixels: number;
  /** As a share of the usual line height. Smaller print, as labels are, is left unread. */
  smallest?: number;
}

export interface Looks {
  first: Look;
  /** It differs in every respect, so that it seldom makes the same mistake. */
  second: Look;
  /** The lines of a page that are worth reading closely. */
  valuesIn?: (page: Line[]) => Line[];
}

const FIRST = {
  view: 'red',
  headroom: 1.25,
  stretch: 1,
  smoothing: 1,
  tones: FULL_CONTRAST,
} as const;
const SECOND = {
  view: 'grey',
  headroom: 1.12,
  stretch: 0.9,
  smoothing: 2,
  tones: FULL_CONTRAST,
} as const;

const SMALL_PRINT: Looks = {
  first: { ...FIRST, pixels: 900_000, smoothing: 2 },
  second: { ...SECOND, pixels: 1_400_000 },
  valuesIn: licenceValues,
};

export const LOOKS: Record<Kind, Looks> = {
  idCard: { first: { ...FIRST, pixels: 350_000 }, second: { ...SECOND, pixels: 900_000 } },
  passport: {
    first: { ...FIRST, pixels: 330_000, smallest: 0.97, stretch: 0.9, window: 13 },
    second: { ...SECOND, pixels: 700_000, window: 9 },
  },
  businessLicence: SMALL_PRINT,
  foodLicence: SMALL_PRINT,
};
