import { cleanHolder, cleanTraveller } from '@baodan/validators';
import { destinationName } from '@baodan/validators/messages';
import { Small } from '../controls/layout';
import { Pairs, type Pair } from '../controls/Pairs';
import { formatAmount, formatList, formatPeriod } from '../language/format';
import { useSettings } from '../provider/settings';
import { effectiveRows } from './draft';
import { useText } from './texts';
import { useSaleState } from './use-sale';

const MOST_NAMED = 20;

const withDetails = (name: string, ...details: string[]) => (
  <>
    {name}
    <Small>{details.filter(Boolean).join(' · ')}</Small>
  </>
);

/** The saved order, as it will be printed. */
export function OrderFacts({ first = [] }: { first?: Pair[] }) {
  const t = useText();
  const { language } = useSettings();
  const saved = useSaleState((state) => state.saved);
  const plans = useSaleState(({ offer }) => offer?.plans);
  if (!saved?.draft.planCode) return first.length > 0 && <Pairs pairs={first} />;

  const { draft, quote } = saved;
  const holder = cleanHolder(draft.holder);
  const places = draft.cover.destinations.map((code) => destinationName(code, language));
  const plan = plans?.find(({ planCode }) => planCode === draft.planCode);
  const tiers = draft.cover.tiers?.map(({ name }) => name);
  const count = draft.insured.length;
  const people = effectiveRows(draft.insured.slice(0, count > MOST_NAMED ? 3 : count), draft.holder)
    .map(cleanTraveller)
    .map(({ name, pinyin, passportNumber, idNumber }, at): Pair => [
      t('person', { number: at + 1 }),
      places.length > 0 ? withDetails(name, pinyin, passportNumber) : withDetails(name, idNumber),
    ]);
  return (
    <Pairs
      pairs={[
        ...first,
        [t('plan'), tiers?.length ? formatList(tiers, language) : plan?.planName],
        [t('period'), formatPeriod(draft.cover, language)],
        ...(places.length > 0 ? [[t('destinations'), formatList(places, language)] as Pair] : []),
        ...(draft.cover.premises ?? []).map(({ address }, at): Pair => [
          t('premises', { number: at + 1 }),
          address,
        ]),
        [t('holder'), withDetails(holder.name, holder.mobile, holder.email)],
        ...people,
        ...(count > MOST_NAMED ? [['…', t('inAll', { count })] as Pair] : []),
        ...(draft.invoice ? [[t('invoice'), holder.name] as Pair] : []),
        [t('total'), `¥${formatAmount(quote.totalPremium)}`],
      ]}
    />
  );
}
