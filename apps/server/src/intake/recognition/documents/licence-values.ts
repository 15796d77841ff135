import { lineOf, matchesIn, type Line } from '../text/line';
import { isSure, mostConfident } from '../text/reading';
import { LICENCE_NUMBER } from './food-licence';
import { readLicenceForm } from './licence-form';
import { longCodes, readCreditCode } from './licence-holder';

const TEXTS = ['name', 'operator', 'head', 'seat', 'premises'] as const;

/** The values on either licence that no check character vouches for. */
export function licenceValues(page: Line[]): Line[] {
  const form = readLicenceForm(page);
  const codes = longCodes(form, page);
  const hasCode = isSure(mostConfident(codes.map(readCreditCode)));
  const numbers = page.flatMap((line) => matchesIn(line, LICENCE_NUMBER));
  return [
    ...TEXTS.flatMap(form.linesOf),
    ...[...numbers, ...(hasCode ? [] : codes.slice(0, 1))].map(lineOf),
  ];
}
