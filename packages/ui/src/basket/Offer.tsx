import { useId } from 'react';
import { formatPeriod } from '../base/language/format';
import { useHost } from '../base/provider/host';
import { useSettings } from '../base/provider/settings';
import { Surface, type SurfaceProps } from '../base/theme/Surface';
import { LinkButton } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { Card, Row, Small, Soft, Stack, Tag, Title } from '../controls/layout';
import { useText as useControlText } from '../controls/texts';
import { webAddress } from '../controls/web-address';
import { NoteContext } from '../order/trail/use-note';
import { Heading } from './Offer.styles';
import { PlanSummary } from './PlanSummary';
import { Terms } from './Terms';
import { YesOrNo } from './YesOrNo';
import { applyLink } from './apply-link';
import { useText } from './texts';
import { useOffer, type OfferSettings } from './useOffer';

export interface OfferProps extends OfferSettings, SurfaceProps {}

/** One question in your own checkout: insurance, yes or no. With nothing to offer it draws nothing. */
export function Offer({ className, ref, disabled, ...settings }: OfferProps) {
  const [t, controlText] = [useText(), useControlText()];
  const { language } = useSettings();
  const { attempts } = useHost();
  const id = useId();
  const state = useOffer(settings);
  const { question, answer, plan, isStale, problem, anchor } = state;
  const surface = { className, ref, disabled };
  if (state.failure || !question) return null;
  if (!answer)
    return (
      <Surface {...surface}>
        <Soft role="status">{controlText('loading')}</Soft>
      </Surface>
    );

  const { offer } = answer;
  const errorId = attempts && problem ? `${id}error` : undefined;
  const summary = plan && { plan, isStale, people: question.insured.length };
  return (
    <Surface {...surface}>
      <Card ref={anchor} $gap={3}>
        <Stack $gap={1}>
          <Heading>
            <Title id={id}>{t(question.destinations ? 'tripTitle' : 'title')}</Title>
            {plan?.meetsSchengen && <Tag>{t('schengen')}</Tag>}
          </Heading>
          {offer && (
            <Small>
              {offer.productName} · {formatPeriod(offer, language)}
            </Small>
          )}
        </Stack>
        {summary && offer?.payments[0] ? (
          <YesOrNo
            titleId={id}
            summaryId={`${id}plan`}
            summary={
              <PlanSummary id={`${id}plan`} name={t('yes', { plan: plan.name })} {...summary} />
            }
            wants={state.wants}
            error={problem && problem !== 'agree' ? t(problem) : undefined}
            errorId={errorId}
            onChange={state.setWants}
          >
            <NoteContext.Provider value={state.note}>
              <Terms key={state.termsKey} offer={offer} errorId={errorId} {...state.terms} />
            </NoteContext.Provider>
          </YesOrNo>
        ) : (
          <>
            {summary && <PlanSummary name={plan.name} {...summary} />}
            <Row>
              <LinkButton
                $look="secondary"
                href={webAddress(applyLink(question, answer, { lang: language, plan: plan?.code }))}
                target="_blank"
                rel="noreferrer"
              >
                {t(offer ? 'apply' : 'look')}
              </LinkButton>
              <Small>{t('elsewhere')}</Small>
            </Row>
          </>
        )}
        {errorId && problem && <ErrorText id={errorId}>{t(problem)}</ErrorText>}
        {offer && (
          <Small>{t('parties', { insurer: offer.insurerName, broker: offer.brokerName })}</Small>
        )}
      </Card>
    </Surface>
  );
}
