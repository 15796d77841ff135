import type { LicenceFields } from '@baodan/api-client';
import type { Line } from '../text/line';
import { mostConfident, type Readings } from '../text/reading';
import { isFoodLicence, readLicenceForm } from './licence-form';
import { headName, holderName, longCodes, readCreditCode, wrappedText } from './licence-holder';

export function readBusinessLicence(page: Line[]): Readings<keyof LicenceFields> | undefined {
  const form = readLicenceForm(page);
  if (isFoodLicence(form) || form.count('ofBusiness') + form.count('code') === 0) return undefined;
  const seat = form.linesOf('seat');
  return {
    enterpriseName: holderName(form.linesOf('name'), page),
    idNo: mostConfident(longCodes(form, page).map(readCreditCode)),
    legalPerson: headName(form.linesOf('head')),
    address: wrappedText(seat.length > 0 ? seat : form.linesOf('premises')),
  };
}
