import {
  checkHeadcount,
  checkHolder,
  checkSchengenCover,
  checkTrip,
  listBeneficiaryErrors,
  listErrors,
  type Problem,
} from '@baodan/validators';
import type { OrderDraft } from './draft';
import { insuredProblems } from './insured-problems';
import type { Offer } from './offer';

/** A problem, and where it is in the draft: `cover.endDate`, `insured[1].name`. */
export type Blocker = Problem & { path: string };

const unless = (ok: boolean, code: Problem['code']): Problem | undefined =>
  ok ? undefined : { code, severity: 'error' };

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
    ...insuredProblems(draft.insured, { ...draft, rules }).flatMap((findings, at) =>
      listErrors(`insured[${at}]`, findings as Record<string, Problem>),
    ),
    ...draft.insured.flatMap(({ beneficiaries }, at) =>
      listBeneficiaryErrors(`insured[${at}].beneficiaries`, beneficiaries, rules.today),
    ),
  ];
}
