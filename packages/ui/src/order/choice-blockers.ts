import type { InsuranceRules, Plan } from '@baodan/api-client';
import {
  checkHeadcount,
  checkPlanFor,
  listCoverErrors,
  listErrors,
  type Problem,
} from '@baodan/validators';
import type { OrderDraft } from './draft';
import type { Offer } from './offer';

/** A problem, and where it is in the draft: `cover.endDate`, `insured[1].name`. */
export type Blocker = Problem & { path: string };

export const unless = (ok: boolean, code: Problem['code']): Problem | undefined =>
  ok ? undefined : { code, severity: 'error' };

/** A sum that the buyer chooses goes only as high as the plan's. */
export const limitsUnder = (rules: InsuranceRules, plan: Plan | undefined): InsuranceRules => ({
  ...rules,
  sums: rules.sums?.map((sum) => ({
    ...sum,
    max: plan?.benefits.find(({ code }) => code === sum.code)?.sumInsured ?? sum.max,
  })),
});

/** For a trip that the chosen plan does not cover. */
export const plansToOffer = (plans: Plan[], rules: InsuranceRules | undefined) => [
  ...plans,
  ...(rules?.otherPlans ?? []),
];

export type Terms = Pick<Offer, 'rules' | 'plans' | 'documents'>;

/** The mandatory documents that are not agreed to, and whether only declarations are among them. */
export function unreadIn({ agreedDocumentIds }: OrderDraft, { rules, documents }: Terms) {
  const unread = rules.mandatoryMaterialIds.filter((id) => !agreedDocumentIds.includes(id));
  const agreed = unread.every((id) =>
    documents.some(({ materialId, isDeclaration }) => isDeclaration && materialId === id),
  );
  return { unread, agreed };
}

/** Those of the cover, the plan and the documents, which come before anyone's details. */
export function choiceBlockers(draft: OrderDraft, terms: Terms): Blocker[] {
  const [{ cover, planCode }, { rules, plans }] = [draft, terms];
  const plan = plans.find((candidate) => candidate.planCode === planCode);
  return [
    ...listCoverErrors('cover', cover, limitsUnder(rules, plan)),
    ...listErrors('', {
      insured: checkHeadcount(draft.insured.length, rules.maxInsured, rules.minInsured),
      planCode:
        unless(Boolean(plan), 'plan.required') ??
        (plan && checkPlanFor(cover.destinations, plan, plansToOffer(plans, rules))),
      agreedDocumentIds: unless(unreadIn(draft, terms).agreed, 'documents.unread'),
    }),
  ];
}
