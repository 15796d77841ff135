import {
  affirmationsFor,
  checkParticulars,
  isFromElsewhere,
  traitsOf,
  type Affirmation,
} from '@baodan/validators';
import { formatList } from '../../base/language/format';
import { useSettings } from '../../base/provider/settings';
import { Tick, TickLabel } from '../../controls/Choice';
import { ErrorText } from '../../controls/ErrorText';
import { Stack } from '../../controls/layout';
import { Part } from '../../order/Part';
import { travellersOf } from '../../order/draft';
import { useFieldMessages } from '../../order/use-field-messages';
import { useDraftSlice, useRules, useSaleState } from '../../order/use-sale';
import { useText } from './tick-texts';

/** The conditions that only the applicant can vouch for, where they apply to someone on the order. */
export function Affirmations() {
  const t = useText();
  const { language } = useSettings();
  const draft = useSaleState((state) => state.draft);
  const [particulars, setParticulars] = useDraftSlice('particulars', {});
  const rules = useRules({});
  const people = draft && traitsOf(rules.family).isTrip ? travellersOf(draft) : [];
  const needed = affirmationsFor(people, rules);
  const messages = useFieldMessages('particulars', checkParticulars(particulars, needed));
  const { affirms = [] } = particulars;
  const names = formatList(
    people.filter(isFromElsewhere).map(({ name }) => name),
    language,
  );

  return (Object.keys(needed) as Affirmation[]).map((one) => {
    const { path, error } = messages.of(one);
    const others = affirms.filter((other) => other !== one);
    return (
      <Part key={one}>
        <Stack $gap={1}>
          <TickLabel>
            <Tick
              type="checkbox"
              data-path={path}
              checked={affirms.includes(one)}
              onChange={({ target }) =>
                setParticulars({
                  ...particulars,
                  affirms: target.checked ? [...others, one] : others,
                })
              }
            />
            {t(one, { names })}
          </TickLabel>
          {error && <ErrorText>{error}</ErrorText>}
        </Stack>
      </Part>
    );
  });
}
