import type { InsuranceRules } from '@baodan/api-client';
import type { Cover } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { invalidAt, type FoundProblem } from '../../platform/http/refusal';
import { inLanguage, say } from '../../platform/localized';
import type { Edition } from '../pricing/edition';
import { lookUp } from '../pricing/table';
import type { Compiled } from './product';
import type { OptionFile } from './rating-schema';

/** By a step of its own, or because the price goes by the sums that it adds. */
export const isPricedIn = ({ traits }: Compiled, { steps }: Edition, { code, sums }: OptionFile) =>
  steps.some(
    ({ option, kind }) =>
      option === code || ((sums ?? false) && (kind === 'perThousand' || traits.insuresPremises)),
  );

/** One that an edition does not price is not sold under it. */
export const optionsIn = (product: Compiled, edition: Edition) =>
  product.options.filter((option) => isPricedIn(product, edition, option));

/** How much more an option costs, if that is the same share for everyone. */
function percentOf({ plans, ageBands = [] }: Compiled, { steps }: Edition, code: string): number {
  const [[own, other], [start]] = [steps.filter(({ option }) => option === code), steps];
  if (
    !own ||
    other ||
    !start ||
    steps.some(({ kind, option }, at) => at > 0 && (!option || kind !== own.kind))
  )
    return 0;
  const shares = plans.flatMap((plan) =>
    ageBands.map((band) => {
      const [value = NaN, base = NaN] = [own, start].map((step) =>
        lookUp(step.value, { plan: plan.code, ageBand: band.code }),
      );
      return Number(
        (own.kind === 'add'
          ? (100 * value) / base
          : own.kind === 'percent'
            ? value - 100
            : NaN
        ).toFixed(6),
      );
    }),
  );
  const [share = 0] = shares;
  return share > 0 && Number.isInteger(share * 10) && shares.every((one) => one === share)
    ? share
    : 0;
}

export const describeOptions = (
  product: Compiled,
  edition: Edition,
  language: Language,
): NonNullable<InsuranceRules['options']> =>
  optionsIn(product, edition).map(({ code, name, sums }) => ({
    code,
    name: inLanguage(name, language),
    percent: percentOf(product, edition, code),
    sums,
  }));

/** Options that are not on sale, and tiers whose plan is not. `prefix` is where the request holds the cover. */
export function* unknownChoices(
  product: Compiled,
  edition: Edition,
  { options = [], tiers = [] }: Pick<Cover, 'options' | 'tiers'>,
  prefix = '',
): Generator<FoundProblem> {
  function* check(
    path: string,
    chosen: string[],
    offered = optionsIn(product, edition),
  ): Generator<FoundProblem> {
    const unknown = chosen.find((code) => !offered.some((option) => option.code === code));
    const words = say(
      `没有可选的附加保障“${unknown}”，请重新选择`,
      `“${unknown}” is not an option that can be chosen here. Choose again`,
    );
    if (unknown !== undefined) yield invalidAt(prefix + path, words);
  }
  if (options.length > 0)
    yield* check('options', options, product.traits.hasTiers ? [] : undefined);
  for (const [at, tier] of tiers.entries()) {
    if (!product.plans.some(({ code }) => code === tier.planCode))
      yield { path: `${prefix}tiers[${at}].planCode`, code: 'plan.required', severity: 'error' };
    yield* check(`tiers[${at}].options`, tier.options);
  }
}
