import { isFromElsewhere, type Identity } from '../identity/from-elsewhere';
import { checkGeneralName } from '../identity/names';
import type { Consent } from '../people/consents';
import { error, type FieldProblems, type Problem } from '../problem';
import { cleanText } from '../text/clean';

const MAX_REMARKS = 200;

/** What only the applicant can know of the insured, and so must affirm. */
export type Affirmation = 'residency' | 'employment';

/** Those that this order needs, each with the problem that it is to leave it out. */
export function affirmationsFor(
  insured: readonly Identity[],
  { employeesOnly }: { employeesOnly?: boolean | undefined },
): Partial<Record<Affirmation, Problem>> {
  return {
    ...(insured.some(isFromElsewhere) && {
      residency: error('residency.short'),
    }),
    ...(employeesOnly && { employment: error('employment.required') }),
  };
}

/** The rest of an application, all of which may be left out. */
export interface Particulars {
  departureCity?: string | undefined;
  /** Where the visa is applied for. */
  visaCity?: string | undefined;
  remarks?: string | undefined;
  affirms?: Affirmation[] | undefined;
  /** Where it is given, it must hold all that the order needs. */
  consents?: Consent[] | undefined;
}

export function checkParticulars(
  { departureCity = '', visaCity = '', remarks = '', affirms = [] }: Particulars,
  needed: Partial<Record<Affirmation, Problem>>,
): FieldProblems<Particulars & Record<Affirmation, unknown>> {
  return {
    departureCity: checkGeneralName(departureCity),
    visaCity: checkGeneralName(visaCity),
    remarks:
      cleanText(remarks).length > MAX_REMARKS
        ? error('text.tooLong', { max: MAX_REMARKS })
        : undefined,
    residency: affirms.includes('residency') ? undefined : needed.residency,
    employment: affirms.includes('employment') ? undefined : needed.employment,
  };
}
