import {
  affirmationsFor,
  checkConsents,
  checkHolder,
  checkInvoice,
  checkParticulars,
  listBeneficiaryErrors,
  listErrors,
  traitsOf,
  type Problem,
} from '@baodan/validators';
import { choiceBlockers, unless, unreadIn, type Blocker, type Terms } from './choice-blockers';
import { effectiveInvoice, travellersOf, type OrderDraft } from './draft';
import { insuredProblems } from './insured-problems';

/** Everything that stands between a draft and its sale, in the order in which it is asked for. */
export function blockers(draft: OrderDraft, terms: Terms): Blocker[] {
  const [{ holder, invoice, particulars }, { rules }] = [draft, terms];
  const people = travellersOf(draft);
  const { unread, agreed } = unreadIn(draft, terms);

  return [
    ...choiceBlockers(draft, terms),
    ...listErrors('holder', checkHolder(draft.holder, rules)),
    ...insuredProblems(draft.insured, { ...draft, rules }).flatMap((findings, at) =>
      listErrors(`insured[${at}]`, findings as Record<string, Problem>),
    ),
    ...people.flatMap((person, at) =>
      listBeneficiaryErrors(
        `insured[${at}].beneficiaries`,
        person.beneficiaries,
        rules.today,
        person,
      ),
    ),
    ...listErrors(
      'invoice',
      invoice ? checkInvoice(effectiveInvoice(invoice, holder), holder) : {},
    ),
    ...listErrors('particulars', {
      ...checkParticulars(
        particulars,
        traitsOf(rules.family).isTrip ? affirmationsFor(people, rules) : {},
      ),
      ...checkConsents(particulars.consents ?? [], people, rules.today),
    }),
    ...listErrors('', { declaration: unless(!agreed || unread.length === 0, 'documents.unread') }),
  ];
}
