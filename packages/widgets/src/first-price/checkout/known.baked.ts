import { quote as wholeQuote } from '@baodan/api-client';
import { FAMILIES, traitsOf } from '@baodan/validators';

/** Without its other paths, which are for other pages. */
export const quote: typeof wholeQuote = { ...wholeQuote, paths: [wholeQuote.paths[0]] };

export const TRIP_FAMILIES = FAMILIES.filter((family) => traitsOf(family).isTrip);
