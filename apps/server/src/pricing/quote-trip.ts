import type { quote } from '@baodan/api-client';
import {
  checkBirthDate,
  checkHeadcount,
  checkPeriod,
  checkTravellerAge,
  cleanDate,
  listErrors,
} from '@baodan/validators';
import type { Handler } from '../http/operation';
import { refuseIfAny } from '../http/refusal';
import { findPlan } from '../products/plans';
import { limitsOf } from '../products/rules';
import { price, toQuote } from './price';

export const quoteTrip: Handler<typeof quote> = (context, request, { language }) => {
  const product = context.catalogue.travelOnSale(request.productCode);
  const plan = findPlan(product, request.planCode);
  const limits = limitsOf(product, context.now());
  const people = request.salInsuredList.map(({ birthDate = '', ageBand }) => ({
    birthDate: cleanDate(birthDate),
    ageBand,
  }));

  refuseIfAny([
    ...listErrors('', {
      ...checkPeriod(request, limits),
      salInsuredList: checkHeadcount(people.length, limits.maxInsured),
    }),
    ...people.flatMap(({ birthDate, ageBand }, row) => {
      if (!birthDate && product.ageBands.some(({ code }) => code === ageBand)) return [];
      return listErrors(`salInsuredList[${row}]`, {
        birthDate:
          checkBirthDate(birthDate, limits.today) ?? checkTravellerAge(birthDate, request, limits),
      });
    }),
  ]);
  return toQuote(price(product, plan, request, people), language);
};
