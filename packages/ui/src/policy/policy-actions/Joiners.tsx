import type { ApiError } from '@baodan/api-client';
import { isFromElsewhere } from '@baodan/validators';
import { formatList } from '../../base/language/format';
import { useWording } from '../../base/language/use-wording';
import { useSettings } from '../../base/provider/settings';
import { Button } from '../../controls/Button';
import { Checkbox } from '../../controls/Checkbox';
import { Row, Small } from '../../controls/layout';
import { useText as useConsentText } from '../../order/trail/texts';
import { useText as useAffirmationText } from '../../pay/notice-reader/tick-texts';
import { JoinerFields } from './JoinerFields';
import { useText } from './texts';
import type { useJoiners } from './use-joiners';

interface JoinersProps {
  joiners: ReturnType<typeof useJoiners>;
  /** What the server said of them as they now are. */
  refused: ApiError['problems'];
}

export function Joiners({ joiners, refused }: JoinersProps) {
  const [t, ofConsent, ofAffirmation] = [useText(), useConsentText(), useAffirmationText()];
  const say = useWording();
  const { language } = useSettings();
  const { rows, people, limits, consents } = joiners;
  const names = formatList(
    people.filter(isFromElsewhere).map(({ name }) => name),
    language,
  );
  const refusedOf = (prefix: string) =>
    Object.fromEntries(
      refused.flatMap(({ path, ...problem }) =>
        path.startsWith(prefix) ? [[path.slice(prefix.length), problem]] : [],
      ),
    );
  return (
    <>
      {rows.map(({ key, person }, at) => (
        <JoinerFields
          key={key}
          number={at + 1}
          value={person}
          limits={limits}
          refused={refusedOf(`add[${at}].`)}
          isTried={joiners.isTried(key)}
          onChange={(changes) => joiners.change(key, changes)}
          onRemove={() => joiners.remove(key)}
        />
      ))}
      <Row>
        <Button onClick={() => joiners.add()}>{t('addTraveller')}</Button>
      </Row>
      {rows.length > 0 && <Small>{t('joinersAgree')}</Small>}
      {consents.map(({ consent, problem, isGiven }) => (
        <Checkbox
          key={consent}
          label={consent === 'guardian' ? ofConsent(consent) : ofAffirmation(consent, { names })}
          checked={isGiven}
          error={!isGiven && joiners.isTried() && say.problem(problem)}
          onChange={(agrees) => joiners.answer(consent, agrees)}
        />
      ))}
    </>
  );
}
