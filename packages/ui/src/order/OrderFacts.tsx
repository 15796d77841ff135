import { cleanHolder, cleanTraveller } from '@baodan/validators';
import { destinationName } from '@baodan/validators/messages';
import { Small } from '../controls/layout';
import { Pairs, type Pair } from '../controls/Pairs';
import { formatAmount, formatList, formatPeriod } from '../language/format';
import { useSettings } from '../provider/settings';
import { travellersOf } from './draft';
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
  const people = travellersOf(draft)
    .map(cleanTraveller)
    .map(({ name, pinyin, passportNumber }, at): Pair => [
      t('person', { number: at + 1 }),
      withDetails(name, pinyin, passportNumber),
    ]);
  return (
    <Pairs
      pairs={[
        ...first,
        [t('plan'), plans?.find(({ planCode }) => planCode === draft.planCode)?.planName],
        [t('period'), formatPeriod(draft.cover, language)],
        [t('destinations'), formatList(places, language)],
        [t('holder'), withDetails(holder.name, holder.mobile, holder.email)],
        ...people.slice(0, MOST_NAMED),
        ...(people.length > MOST_NAMED
          ? [['…', t('inAll', { count: people.length })] as Pair]
          : []),
        ...(draft.invoice ? [[t('invoice'), holder.name] as Pair] : []),
        [t('total'), `¥${formatAmount(quote.totalPremium)}`],
      ]}
    />
  );
}
