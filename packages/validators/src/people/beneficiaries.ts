import type { IsoDate } from '../dates/calendar';
import { cleanName } from '../identity/clean-name';
import { checkIdNumber, cleanIdNumber, isSameNumber } from '../identity/id-number';
import { checkInsuredName } from '../identity/names';
import { error, listErrors, type FieldProblems, type Problem } from '../problem';
import { cleanCode } from '../text/clean';
import { checkIdType } from './person';
import { checkRelationship, RELATIONSHIP } from './relationships';

export interface Beneficiary {
  name: string;
  idType: string;
  idNumber: string;
  /** To the insured person. */
  relationship: string;
  /** As typed, such as `33.4`. */
  percentage: string | number;
}

const WHOLE = 10_000;

/** Hundredths of a percent, in which shares add up exactly. */
function hundredthsOf(percentage: string | number): number | undefined {
  const text = cleanCode(String(percentage)).replace('。', '.');
  const [, whole, fraction = ''] = /^(\d+)(?:\.(\d\d?))?%?$/.exec(text) ?? [];
  return whole === undefined ? undefined : Number(whole + fraction.padEnd(2, '0'));
}

function checkPercentage(percentage: string | number): Problem | undefined {
  if (!cleanCode(String(percentage))) return error('share.required');
  const hundredths = hundredthsOf(percentage);
  if (!hundredths) return error('share.invalid');
  if (hundredths > WHOLE) return error('shares.over');
}

type Numbered = { idNumber: string; passportNumber?: string | undefined };

const isOneOf = (number: string, { idNumber, passportNumber = '' }: Numbered) =>
  [idNumber, passportNumber].some((own) => isSameNumber(cleanIdNumber(own), cleanIdNumber(number)));

/** Given the `insured` person, it also refuses them as their own beneficiary. */
export function checkBeneficiary(
  beneficiary: Beneficiary,
  today?: IsoDate,
  insured?: Numbered,
): FieldProblems<Beneficiary> {
  const { idType, idNumber, relationship } = beneficiary;
  const ifSelf = (isSelf: unknown) => (insured && isSelf ? error('beneficiary.self') : undefined);
  return {
    name: checkInsuredName(beneficiary.name),
    idType: checkIdType(idType),
    idNumber:
      checkIdNumber(idType, idNumber, today) ?? ifSelf(insured && isOneOf(idNumber, insured)),
    relationship: checkRelationship(relationship) ?? ifSelf(relationship === RELATIONSHIP.self),
    percentage: checkPercentage(beneficiary.percentage),
  };
}

/** In percent. A share that cannot be read counts as none. */
export function totalShare(beneficiaries: readonly Pick<Beneficiary, 'percentage'>[]): number {
  return (
    beneficiaries.reduce((sum, { percentage }) => sum + (hundredthsOf(percentage) ?? 0), 0) / 100
  );
}

/** Designated beneficiaries: at least one, and shares that make exactly 100. */
export function checkShares(
  beneficiaries: readonly Pick<Beneficiary, 'percentage'>[],
): Problem | undefined {
  if (beneficiaries.length === 0) return error('beneficiaries.required');
  const total = totalShare(beneficiaries);
  if (total > 100) return error('shares.over');
  if (total < 100) return error(beneficiaries.length === 1 ? 'share.notWhole' : 'shares.short');
}

/** Shares in percent that make exactly 100. The first people get what does not divide. */
export function equalShares(count: number): number[] {
  return Array.from(
    { length: count },
    (_, at) => (Math.floor(WHOLE / count) + (at < WHOLE % count ? 1 : 0)) / 100,
  );
}

export function cleanBeneficiary({
  name,
  idType,
  idNumber,
  relationship,
  percentage,
}: Beneficiary): Beneficiary {
  const hundredths = hundredthsOf(percentage);
  return {
    name: cleanName(name),
    idType,
    idNumber: cleanIdNumber(idNumber),
    relationship,
    percentage: hundredths === undefined ? percentage : hundredths / 100,
  };
}

/** The errors of designated beneficiaries, one by one and as a whole, with paths under `path`. */
export function listBeneficiaryErrors(
  path: string,
  beneficiaries: readonly Beneficiary[] | undefined,
  today?: IsoDate,
  insured?: Numbered,
) {
  if (!beneficiaries) return [];
  return [
    ...beneficiaries.flatMap((one, at) =>
      listErrors(`${path}[${at}]`, checkBeneficiary(one, today, insured)),
    ),
    ...listErrors('', { [path]: checkShares(beneficiaries) }),
  ];
}
