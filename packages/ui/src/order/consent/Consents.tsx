import { checkConsents, type Consent } from '@baodan/validators';
import { useId } from 'react';
import { Tick, TickLabel } from '../../controls/Choice';
import { ErrorText } from '../../controls/ErrorText';
import { Card, Small, Spread, Stack, Title } from '../../controls/layout';
import { Part } from '../Part';
import { travellersOf } from '../draft';
import { useText } from '../trail/texts';
import { useFieldMessages } from '../use-field-messages';
import { useRules, useSaleState } from '../use-sale';
import { PolicyLink } from './PolicyLink';
import { useSaleConsent } from './use-sale-consent';

/** Consent to use ID data, and a guardian's for a child's, each apart from the terms and never ticked for the buyer. */
export function Consents({ only }: { only?: Consent }) {
  const t = useText();
  const id = useId();
  const consenting = useSaleConsent();
  const draft = useSaleState((state) => state.draft);
  const given = draft?.particulars.consents ?? [];
  const needed = checkConsents(given, draft ? travellersOf(draft) : [], useRules({}).today);
  const messages = useFieldMessages('particulars', needed);
  const shown = (Object.keys(needed) as Consent[]).filter((one) => one === (only ?? one));
  if (!consenting || shown.length === 0) return null;

  const tickFor = (consent: Consent) => {
    const { path, error } = messages.of(consent);
    return (
      <Stack key={consent} $gap={1}>
        <TickLabel>
          <Tick
            type="checkbox"
            data-path={path}
            aria-invalid={Boolean(error)}
            aria-describedby={error && id + consent}
            checked={given.includes(consent)}
            onChange={({ target }) => consenting.answer(consent, target.checked)}
          />
          {consenting.wordsOf(consent)}
        </TickLabel>
        {error && <ErrorText id={id + consent}>{error}</ErrorText>}
      </Stack>
    );
  };

  return (
    <Part>
      <Card role="group" aria-labelledby={id} $gap={2}>
        <Spread>
          <Title id={id}>{t(only === 'guardian' ? 'childTitle' : 'title')}</Title>
          {only !== 'guardian' && (
            <Small>
              <PolicyLink policy={consenting.privacyPolicy} />
            </Small>
          )}
        </Spread>
        {shown.map(tickFor)}
      </Card>
    </Part>
  );
}
