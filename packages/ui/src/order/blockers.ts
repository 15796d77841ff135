import {
  checkHeadcount,
  checkHolder,
  checkSchengenCover,
  checkTravellers,
  checkTrip,
  listBeneficiaryErrors,
  listErrors,
  type FieldProblems,
  type Holder,
  type Problem,
  type Traveller,
  type TravellerLimits,
} from '@baodan/validators';
import { isHolder, effectiveRows, type OrderDraft } from './draft';
import type { Offer } from './offer';

/** A problem, and where it is in the draft: `cover.endDate`, `insured[1].name`. */
export type Blocker = Problem & { path: string };

const unless = (ok: boolean, code: Problem['code']): Problem | undefined =>
  ok ? undefined : { code, severity: 'error' };

/** The problems of each row, less those of the holder's row that the holder's form already shows. */
export function insuredProblems(
  {
    insured,
    holder,
    cover,
  }: Pick<OrderDraft, 'insured' | 'cover'> & { holder: Holder | undefined },
  limits: TravellerLimits,
): FieldProblems<Traveller>[] {
  const ofHolder: Record<string, Problem | undefined> = holder ? checkHolder(holder, limits) : {};
  return checkTravellers(effectiveRows(insured, holder), cover, limits).map((problems, at) =>
    insured[at] && isHolder(insured[at])
      ? Object.fromEntries(Object.entries(problems).filter(([field]) => !ofHolder[field]))
      : problems,
  );
}

/** Everything that stands between a draft and its sale, in the order in which it is asked for. */
export function blockers(
  draft: OrderDraft,
  { rules, plans }: Pick<Offer, 'rules' | 'plans'>,
): Blocker[] {
  const { cover, planCode, agreedDocumentIds } = draft;
  const plan = plans.find((candidate) => candidate.planCode === planCode);
  const agreed = rules.mandatoryMaterialIds.every((id) => agreedDocumentIds.includes(id));

  return [
    ...listErrors('cover', checkTrip(cover, rules)),
    ...listErrors('', {
      insured: checkHeadcount(draft.insured.length, rules.maxInsured),
      planCode:
        unless(Boolean(plan), 'plan.required') ??
        checkSchengenCover(cover.destinations, plan?.medicalCoverEuros ?? 0),
      agreedDocumentIds: unless(agreed, 'documents.unread'),
    }),
    ...listErrors('holder', checkHolder(draft.holder, rules)),
    ...insuredProblems(draft, rules).flatMap((problems, at) =>
      listErrors(`insured[${at}]`, problems),
    ),
    ...draft.insured.flatMap(({ beneficiaries }, at) =>
      listBeneficiaryErrors(`insured[${at}].beneficiaries`, beneficiaries, rules.today),
    ),
  ];
}
