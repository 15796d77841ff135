import type { OrderBody } from '@baodan/api-client';
import {
  affirmationsFor,
  checkConsents,
  checkHeadcount,
  checkHolder,
  checkHolderType,
  checkInvoice,
  checkParticulars,
  checkSchengenCover,
  listBeneficiaryErrors,
  listCoverErrors,
  listErrors,
} from '@baodan/validators';
import { PLACES } from '../addresses/places';
import type { FoundProblem } from '../http/refusal';
import type { PlanFile } from '../products/product-schema';
import type { Limits } from '../products/rules';
import { checkPeople } from './people';

/** Every rule that the checkout ran, run again. */
export function checkOrder(order: OrderBody, plan: PlanFile, limits: Limits): FoundProblem[] {
  const { salPolicy, salPolicyHolder, salInsuredList } = order;
  const isTrip = limits.family === 'travel';
  const agreed = limits.mandatoryMaterialIds.every((id) =>
    salPolicy.agreedMaterialIds.includes(id),
  );
  const headcount = checkHeadcount(salInsuredList.length, limits.maxInsured, limits.minInsured);
  const people = salInsuredList.length > limits.maxInsured ? [] : salInsuredList;
  const inCover = listCoverErrors('salPolicy', salPolicy, limits);
  // A browser knows only the form of a region's code.
  const nowhere =
    limits.maxPremises && inCover.length === 0
      ? (salPolicy.premises?.findIndex(({ regionCode }) => !PLACES.has(regionCode)) ?? -1)
      : -1;
  return [
    ...inCover,
    ...listErrors('salPolicy', {
      [`premises[${nowhere}].regionCode`]:
        nowhere < 0 ? undefined : { code: 'region.required', severity: 'error' },
      // A name is only a sign of where someone lives, for the checkout to ask by.
      ...checkParticulars(
        salPolicy,
        isTrip
          ? affirmationsFor(
              people.map(({ idType, idNumber }) => ({ idType, idNumber })),
              limits,
            )
          : {},
      ),
      ...(salPolicy.consents && checkConsents(salPolicy.consents, people, limits.today)),
      planCode: isTrip
        ? checkSchengenCover(salPolicy.destinations, plan.medicalCoverEuros ?? 0)
        : undefined,
      agreedMaterialIds: agreed ? undefined : { code: 'documents.unread', severity: 'error' },
    }),
    ...listErrors('salPolicyHolder', {
      holderType: checkHolderType(salPolicyHolder, limits.holderType),
      ...checkHolder(salPolicyHolder, limits),
    }),
    ...listErrors(
      'salPolicy.invoice',
      salPolicy.invoice ? checkInvoice(salPolicy.invoice, salPolicyHolder) : {},
    ),
    ...listErrors('', { salInsuredList: headcount }),
    ...checkPeople(people, salPolicy, limits),
    ...people.flatMap(({ beneficiaries }, row) =>
      beneficiaries
        ? listBeneficiaryErrors(`salInsuredList[${row}].beneficiaries`, beneficiaries, limits.today)
        : [],
    ),
  ];
}
