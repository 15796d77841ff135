import type { OrderBody, SavedPerson } from '@baodan/api-client';
import {
  addDays,
  CONSENTS,
  LONG_TERM,
  RELATIONSHIP,
  regionPath,
  termEnd,
  type Cover,
  type IsoDate,
} from '@baodan/validators';
import { agesOf } from '../../catalogue/pricing/units';

import type { Product } from '../../catalogue/products/product';
import { limitsOf, type Limits } from '../../catalogue/products/rules';
import { checkTripPlan } from '../../catalogue/products/territory';
import { DISTRICT, PLACES } from '../../platform/places';
import type { Dice } from './dice';
import { asHolder, companyOf, personAged, type Someone } from './people';

const DESTINATIONS = ['FR', 'JP', 'IT', 'DE', 'TH', 'ES', 'GB', 'CH', 'SG', 'US', 'AU', 'NZ', 'CN'];
const TIER = '全体员工';
const NO_HIGH_RISK_WORK = '2';

export type Listed = [code: string, product: Product];

/** Of working age, if the product takes such people. */
export function someoneFor(dice: Dice, product: Product, on: IsoDate): Someone {
  const [youngest, oldest] = agesOf(product);
  const age = dice.between(24, 52);
  return personAged(dice, oldest ? Math.min(Math.max(age, youngest + 1), oldest) : age, on);
}

/** With all that the product asks about them, and no more. */
export function asInsured(
  dice: Dice,
  { pinyin, passportNumber, ...person }: Someone,
  { asks, occupations, occupationClasses }: Limits,
  relationship: string = RELATIONSHIP.other,
): SavedPerson {
  // The safer classes, since the others may need a stamped report.
  const jobs = [...(occupations?.values() ?? [])].filter(
    (job) => !job.refused && occupationClasses?.slice(0, 2).includes(job.occupationClass),
  );
  return {
    ...person,
    ...(asks.includes('pinyin') && { pinyin, passportNumber }),
    ...(asks.includes('relationship') && { relationship }),
    ...(asks.includes('tier') && { tier: TIER }),
    ...(asks.includes('highRisk') && { biddingDocumentid: NO_HIGH_RISK_WORK }),
    ...(asks.includes('idExpiry') && { invalidate: LONG_TERM }),
    ...(occupations && { occupationCode: dice.pick(jobs).code }),
  };
}

function premisesOf(dice: Dice, { regions = ['310000', '330100'], sums }: Limits): Partial<Cover> {
  const districts = [...PLACES.values()].filter(
    ({ code, level }) =>
      level === DISTRICT && regionPath(code).some((one) => regions.includes(one)),
  );
  return {
    premises: [
      { regionCode: dice.pick(districts).code, address: `样例路${dice.between(1, 999)}号` },
    ],
    sums: Object.fromEntries(
      sums.map(({ code, min, max }) => [code, Math.min(max, min * dice.between(2, 6))]),
    ),
  };
}

/** An order that is within the product's limits on that day, but for its price. */
export function applicationFor(
  dice: Dice,
  [productCode, product]: Listed,
  now: Date,
  leadDays: number,
): OrderBody {
  const { traits } = product;
  const plan = traits.isTrip ? dice.pick(product.plans) : dice.favour(product.plans);
  const limits = limitsOf(product, now, plan);
  const startDate = addDays(limits.today, Math.min(leadDays, limits.maxLeadDays));
  const tripDays = Math.min(dice.between(6, 21), limits.maxTripDays);
  const places = DESTINATIONS.filter(
    (code) =>
      !limits.excludedDestinations.includes(code) &&
      checkTripPlan('', [code], plan, []).length === 0,
  );

  const isCompany = limits.holderType === 'C' || limits.employeesOnly;
  const buyer = someoneFor(dice, product, startDate);
  const wanted =
    isCompany && !traits.hasTiers && !product.bulk ? dice.between(4, 9) : dice.pick([1, 2, 2, 3]);
  const count = Math.min(Math.max(wanted, limits.minInsured ?? 1), limits.maxInsured);
  return {
    salPolicy: {
      ...{ productCode, planCode: plan.code, totalPremium: 0, startDate },
      endDate: limits.termMonths
        ? termEnd(startDate, limits.termMonths)
        : addDays(startDate, tripDays - 1),
      destinations: traits.isTrip ? [dice.favour(places)] : [],
      ...(traits.insuresPremises && premisesOf(dice, limits)),
      ...(traits.hasTiers && { tiers: [{ name: TIER, planCode: plan.code, options: [] }] }),
      ...(limits.employeesOnly && { affirms: ['employment' as const] }),
      agreedMaterialIds: limits.mandatoryMaterialIds,
      consents: CONSENTS.slice(0, 1),
    },
    salPolicyHolder: isCompany ? companyOf(dice, buyer) : asHolder(dice, buyer),
    salInsuredList: Array.from({ length: count }, (_, at) =>
      at === 0 && !isCompany
        ? asInsured(dice, buyer, limits, RELATIONSHIP.self)
        : asInsured(dice, someoneFor(dice, product, startDate), limits),
    ),
  };
}
