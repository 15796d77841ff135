import { checkTiers, MAX_TIERS, type Tier } from '@baodan/validators';
import { Button } from '../controls/Button';
import { Card, Section, Soft, Spread, Title } from '../controls/layout';
import { useFieldMessages } from '../order/use-field-messages';
import { useDraftSlice, useSaleState } from '../order/use-sale';
import { useText } from './texts';
import { TierFields } from './TierFields';

/** In place of one plan for everybody: a plan and its extras for each tier of staff. */
export function Tiers() {
  const t = useText();
  const offer = useSaleState((state) => state.offer);
  const [cover, setCover] = useDraftSlice('cover', {});
  const { tiers = [] } = cover;
  const messages = useFieldMessages('cover', checkTiers(tiers), true);
  const set = (next: Tier[]) => setCover({ ...cover, tiers: next });
  if (!offer) return null;
  const another = {
    name: t('tier', { number: tiers.length + 1 }),
    planCode: offer.plans[0]?.planCode ?? '',
    options: [],
  };
  return (
    <Card>
      <Title>{t('title')}</Title>
      <Soft>{t('lead')}</Soft>
      {tiers.map((tier, at) => (
        <Section key={at} role="group" aria-label={t('tier', { number: at + 1 })} $gap={3}>
          <Spread>
            <b>{t('tier', { number: at + 1 })}</b>
            {tiers.length > 1 && (
              <Button look="link" onClick={() => set(tiers.filter((one) => one !== tier))}>
                {t('remove')}
              </Button>
            )}
          </Spread>
          <TierFields
            {...{ tier, offer }}
            naming={messages.of(`tiers[${at}].name`)}
            onChange={(changes) =>
              set(tiers.map((one) => (one === tier ? { ...one, ...changes } : one)))
            }
          />
        </Section>
      ))}
      {tiers.length < MAX_TIERS && (
        <div>
          <Button onClick={() => set([...tiers, another])}>{t('add')}</Button>
        </div>
      )}
    </Card>
  );
}
