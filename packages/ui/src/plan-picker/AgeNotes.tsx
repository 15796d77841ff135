import { fullYears, isDate, minorDeathCap, seniorSumPercent } from '@baodan/validators';
import { Note } from '../controls/Note';
import { ageDate, bandOf, travellersOf } from '../order/draft';
import { useSaleState } from '../order/use-sale';
import { useText } from './texts';

/** Says so when someone in the party gets lower sums than the plan shows. */
export function AgeNotes() {
  const t = useText();
  const draft = useSaleState((state) => state.draft);
  const rules = useSaleState(({ offer }) => offer?.rules);
  if (rules?.family !== 'travel' || !draft) return null;
  const on = ageDate(draft.cover, rules.today);
  const ages = travellersOf(draft).map((row) =>
    isDate(row.birthDate)
      ? fullYears(row.birthDate, on)
      : (bandOf(row, rules.ageBands, on)?.minYears ?? NaN),
  );
  return (
    <>
      {ages.some((age) => minorDeathCap(age)) && <Note $tone="warn">{t('minorCap')}</Note>}
      {ages.some((age) => seniorSumPercent(age) < 100) && (
        <Note $tone="warn">{t('seniorSums')}</Note>
      )}
    </>
  );
}
