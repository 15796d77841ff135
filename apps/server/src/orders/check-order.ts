import type { TravelOrder } from '@baodan/api-client';
import {
  affirmationsFor,
  checkHeadcount,
  checkHolder,
  checkInvoice,
  checkParticulars,
  checkSchengenCover,
  checkTravellers,
  checkTrip,
  listBeneficiaryErrors,
  listErrors,
} from '@baodan/validators';
import type { FoundProblem } from '../http/refusal';
import type { PlanFile } from '../products/product-schema';
import type { Limits } from '../products/rules';

/** Every rule that the checkout ran, run again. */
export function checkOrder(order: TravelOrder, plan: PlanFile, limits: Limits): FoundProblem[] {
  const { salPolicy, salPolicyHolder, salInsuredList } = order;
  const agreed = limits.mandatoryMaterialIds.every((id) =>
    salPolicy.agreedMaterialIds.includes(id),
  );
  return [
    ...listErrors('salPolicy', {
      ...checkTrip(salPolicy, limits),
      ...checkParticulars(salPolicy, affirmationsFor(salInsuredList, limits)),
      planCode: checkSchengenCover(salPolicy.destinations, plan.medicalCoverEuros),
      agreedMaterialIds: agreed ? undefined : { code: 'documents.unread', severity: 'error' },
    }),
    ...listErrors('salPolicyHolder', checkHolder(salPolicyHolder, limits)),
    ...listErrors(
      'salPolicy.invoice',
      salPolicy.invoice ? checkInvoice(salPolicy.invoice, salPolicyHolder) : {},
    ),
    ...listErrors('', { salInsuredList: checkHeadcount(salInsuredList.length, limits.maxInsured) }),
    ...checkTravellers(salInsuredList, salPolicy, limits).flatMap((problems, row) =>
      listErrors(`salInsuredList[${row}]`, problems),
    ),
    ...salInsuredList.flatMap(({ beneficiaries }, row) =>
      listBeneficiaryErrors(`salInsuredList[${row}].beneficiaries`, beneficiaries, limits.today),
    ),
  ];
}
