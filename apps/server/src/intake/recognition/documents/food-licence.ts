import type { FoodLicenceFields } from '@baodan/api-client';
import { DIGITS, fit, times } from '../text/codes';
import { datesIn } from '../text/dates';
import { matchesIn, restOfRow, type Glyph, type Line } from '../text/line';
import {
  doubted,
  doubtedUnless,
  mostConfident,
  type Reading,
  type Readings,
} from '../text/reading';
import { isFoodLicence, readLicenceForm, type LicenceForm } from './licence-form';
import { headName, holderName, longCodes, readCreditCode, wrappedText } from './licence-holder';

import { readResidentId } from './resident-id';

export const LICENCE_NUMBER = /(?:J[YV]|[J1I]Y)[\dA-Z]{11,16}/gi;
const NUMBER_DIGITS = 14;
/** No check digit stands behind this number, so every digit has to be beyond question. */
const CLEAR_DIGIT = 0.85;

function licenceNumber(glyphs: Glyph[]): Reading {
  const { value, confidence } = fit(glyphs.slice(2), times(NUMBER_DIGITS, DIGITS));
  const isClear = value.length === NUMBER_DIGITS && confidence >= CLEAR_DIGIT;
  return doubtedUnless(isClear, { value: `JY${value}`, confidence });
}

function lastValidDay(form: LicenceForm, page: Line[]): Reading {
  const labelled = form.linesOf('validUntil').flatMap((line) => datesIn(restOfRow(line, page)));
  // Failing the label, it is later than the date of issue.
  const all = page.flatMap((line) => datesIn(restOfRow(line, page)));
  const latest = all.sort((a, b) => b.value.localeCompare(a.value)).slice(0, 1);
  return labelled[0] ?? doubted(mostConfident(latest));
}

export function readFoodLicence(page: Line[]): Readings<keyof FoodLicenceFields> | undefined {
  const form = readLicenceForm(page);
  if (!isFoodLicence(form)) return undefined;
  const codes = longCodes(form, page);
  const [operator, premises] = [form.linesOf('operator'), form.linesOf('premises')];
  return {
    enterpriseName: holderName(operator.length > 0 ? operator : form.linesOf('name'), page),
    // A sole trader's licence may have the owner's resident ID in place of a credit code.
    idNo: mostConfident([...codes.map(readCreditCode), ...codes.map(readResidentId)]),
    legalPerson: headName(form.linesOf('head')),
    address:
      premises.length > 0 ? wrappedText(premises) : doubted(wrappedText(form.linesOf('seat'))),
    licenseNo: mostConfident(
      page.flatMap((line) => matchesIn(line, LICENCE_NUMBER)).map(licenceNumber),
    ),
    invalidate: lastValidDay(form, page),
  };
}
