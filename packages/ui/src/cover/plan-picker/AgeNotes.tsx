import { traitsOf } from '@baodan/validators';
import { Note } from '../../controls/Note';
import { ageDate, travellersOf } from '../../order/draft';
import { useSaleState } from '../../order/use-sale';
import { ageNotesFor } from './plan-notes';
import { useText } from './texts';

export function AgeNotes() {
  const t = useText();
  const draft = useSaleState((state) => state.draft);
  const rules = useSaleState(({ offer }) => offer?.rules);
  if (!rules || !draft || !(rules.ageNotes ?? traitsOf(rules.family).isTrip)) return null;
  const on = ageDate(draft.cover, rules.today);
  return ageNotesFor(travellersOf(draft), rules, on, t).map((note) => (
    <Note key={note} $tone="warn">
      {note}
    </Note>
  ));
}
