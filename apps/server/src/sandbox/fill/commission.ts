import * as calls from '@baodan/api-client/internal/office';
import { addDays, chinaDate } from '@baodan/validators';
import type { InputOf } from '@baodan/api-client';
import { readRates } from '../../money/commission/rates';
import { FLIGHTS, JDAL, SELLERS } from './cast';
import type { Act } from './scene';
import { operator } from './visitor';

/** For all who have none yet. */
export const setRates: Act = async ({ stage }) => {
  const { catalogue, db, now } = stage.context;
  const firstDay = chinaDate(now());
  const trips = catalogue.all.filter(([, { traits }]) => traits.isTrip);
  const rates: InputOf<typeof calls.setRate>[] = [
    { earner: 'broker', percent: 22 },
    ...trips.map(([productCode]) => ({ earner: 'broker', productCode, percent: 30 })),
    ...trips.slice(0, 1).map(([productCode, { plans }]) => ({
      earner: 'broker',
      productCode,
      planCode: plans.at(-1)?.code,
      percent: 35,
    })),
    { earner: `channel:${JDAL.id}`, percent: 12, firstDay, lastDay: addDays(firstDay, 44) },
    { earner: `channel:${JDAL.id}`, percent: 13.5, firstDay: addDays(firstDay, 45) },
    { earner: `channel:${FLIGHTS.id}`, percent: 15, firstDay },
    ...SELLERS.map((id, at) => ({ earner: `seller:${id}`, percent: 8 + at / 2, firstDay })),
  ];
  const haveRates = new Set<string>((await readRates(db)).map(({ earner }) => earner));
  const ask = await operator(stage);
  for (const rate of rates) if (!haveRates.has(rate.earner)) await ask(calls.setRate, rate);
};

export const settleMonth =
  (month: string): Act =>
  async ({ stage, dice }) => {
    const ask = await operator(stage);
    const { statements } = await ask(calls.listStatements, { month });
    for (const { party } of statements) {
      const reference = `${chinaDate(stage.context.now()).replaceAll('-', '')}${dice.between(100_000, 999_999)}`;
      await ask(calls.settleStatement, { party, month, reference });
    }
  };
