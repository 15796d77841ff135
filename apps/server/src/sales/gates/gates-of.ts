import { sumsUnder } from '../../catalogue/products/sums';
import { occupationsOf } from '../../catalogue/products/occupations';
import { findPlan } from '../../catalogue/products/plans';
import type { Product } from '../../catalogue/products/product';
import type { Database } from '../../platform/database/open-database';
import type { Localized } from '../../platform/localized';
import type { PersonRow } from '../orders/people';
import { NOT_STAMPED } from '../orders/states';
import type { Gate, Order } from '../orders/tables';
import { repeatedIn } from './repeat-cover';

/** Why an order with this gate open cannot be paid. */
export const GATE_WORDS: Record<Gate, Localized> = {
  repeat: {
    zh: '本订单与已有保障重复，请先确认',
    en: 'Some of this order is already covered. Confirm that you still want it.',
  },
  'risk-notice': {
    zh: '请先阅读并确认风险告知',
    en: 'Read and acknowledge the risk notice first.',
  },
  stamp: NOT_STAMPED,
};

const DOES_HIGH_RISK_WORK = '1';

export function isHighRisk(
  product: Product,
  { planCode, cover }: Order,
  people: PersonRow[],
  headcount = people.length,
): boolean {
  if (!product.risk) return false;
  const { fromClass = Infinity, fromSum = Infinity } = product.risk;
  const occupations = occupationsOf(product);
  const eachSum = sumsUnder(product, findPlan(product, planCode), {
    sums: cover.sums,
    options: cover.tiers?.flatMap(({ options }) => options) ?? cover.options,
  }).reduce((all, { sum }) => all + sum, 0);
  return (
    eachSum * (cover.premises?.length ?? headcount) >= fromSum ||
    people.some(
      ({ details: { highRisk, occupationCode = '' } }) =>
        highRisk === DOES_HIGH_RISK_WORK ||
        (occupations?.get(occupationCode)?.occupationClass ?? 0) >= fromClass,
    )
  );
}

/** What an order, whose people are stored, must pass before it is paid. */
export async function gatesOf(
  db: Database,
  product: Product,
  order: Order,
  people: PersonRow[],
): Promise<Pick<Order, 'isHighRisk' | 'openGates'>> {
  const { risk } = product;
  const isHigh = isHighRisk(product, order, people);
  const applies = (when: string | undefined) =>
    when === 'always' || (when === 'high-risk' && isHigh);
  const open: Record<Gate, boolean> = {
    repeat: (await repeatedIn(db, product, order)).length > 0,
    'risk-notice': applies(risk && (risk.notify ?? 'high-risk')),
    stamp: applies(risk?.stamp),
  };
  return {
    isHighRisk: isHigh,
    openGates: (Object.keys(open) as Gate[]).filter((gate) => open[gate]),
  };
}
