import { error, type Problem } from '../problem';
import { cleanDate, fullYears, isDate, type IsoDate } from '../dates/calendar';
import { readIdNumber } from '../identity/id-number';

const OWN_CONSENT_FROM_YEARS = 14;

export const CONSENTS = ['idData', 'guardian'] as const;

/** To the use of people's ID data, and a guardian's to that of a child's. Neither is part of the terms. */
export type Consent = (typeof CONSENTS)[number];

interface Named {
  idType: string;
  idNumber: string;
  birthDate?: string | undefined;
  beneficiaries?: Named[] | undefined;
}

/** Those that an order for these people needs, each with its problem unless it is among the `given`. */
export function checkConsents(
  given: readonly Consent[],
  insured: readonly Named[],
  today: IsoDate,
): Partial<Record<Consent, Problem | undefined>> {
  function namesChild({ idType, idNumber, birthDate, beneficiaries = [] }: Named): boolean {
    const born = cleanDate(birthDate || (readIdNumber(idType, idNumber)?.birthDate ?? ''));
    return (
      (isDate(born) && fullYears(born, today) < OWN_CONSENT_FROM_YEARS) ||
      beneficiaries.some(namesChild)
    );
  }
  const check = (consent: Consent) =>
    given.includes(consent) ? undefined : error(`consent.${consent}`);
  return {
    idData: check('idData'),
    ...(insured.some(namesChild) && { guardian: check('guardian') }),
  };
}
