import { ChevronDown, ChevronUp, RotateCw } from 'lucide';
import { useId, useState } from 'react';
import { formatAmount, formatChange } from '../../base/language/format';
import { Surface, type SurfaceProps } from '../../base/theme/Surface';
import { Button } from '../../controls/Button';
import { ErrorText } from '../../controls/ErrorText';
import { FailureNote } from '../../controls/FailureNote';
import { Icon } from '../../controls/Icon';
import { Pairs, type Pair } from '../../controls/Pairs';
import { Price } from '../../controls/Price';
import { Spinner } from '../../controls/Spinner';
import { ForScreenReaders, Small, Title } from '../../controls/layout';
import { Setback } from '../../order/Setback';
import { useSaleState } from '../../order/use-sale';
import {
  Amount,
  Breakdown,
  CardOnly,
  Frame,
  Refresh,
  SmallPrint,
  Toggle,
  Total,
} from './PremiumBar.styles';
import { useText } from './texts';
import { useBarState, type BarSource } from './useBarState';

export type PremiumBarProps = BarSource & SurfaceProps;

/** The total, what it is made of, and the button that goes on. */
export function PremiumBar({ className, ref, disabled, ...source }: PremiumBarProps) {
  const t = useText();
  const id = useId();
  const [open, setOpen] = useState(false);
  const saving = useSaleState((state) => state.saving);
  const { price, summary, setback, showsSetbacks, refresh, action } = useBarState(source);
  const { quote, loading = false, failure } = price;
  const announcement = quote && t('announce', { amount: formatAmount(quote.totalPremium) });

  return (
    <Surface {...{ className, ref, disabled }}>
      <Frame part="premium-bar" aria-label={t('title')}>
        <Breakdown id={id} $gap={2.5} data-state={open ? 'open' : 'closed'}>
          <Title>{t('title')}</Title>
          {summary.length > 0 && <Pairs pairs={summary} />}
          {quote && (
            <Pairs
              pairs={[
                ...quote.lines.map(({ name, count, premium }): Pair => [
                  `${name} × ${count}`,
                  `¥${formatAmount(premium)}`,
                ]),
                ...(quote.items ?? []).map(({ name, premium }): Pair => [
                  t('included', { name }),
                  formatChange(premium),
                ]),
              ]}
            />
          )}
        </Breakdown>
        {quote?.isEstimate && <Small>{t('estimate')}</Small>}
        {failure && <FailureNote failure={failure} onRetry={refresh} />}
        {setback && <ErrorText>{setback}</ErrorText>}
        {showsSetbacks && <Setback />}
        <Total>
          <Toggle
            look="link"
            aria-expanded={open}
            aria-controls={id}
            onClick={() => setOpen(!open)}
          >
            {t('breakdown')} <Icon of={open ? ChevronDown : ChevronUp} />
          </Toggle>
          <CardOnly aria-hidden>{t('total')}</CardOnly>
          <Amount>
            <span aria-hidden>
              <Price yuan={quote?.totalPremium} stale={loading} />
            </span>
            {action && quote && (
              <Refresh
                look="link"
                aria-label={t('refresh')}
                title={t('refresh')}
                disabled={loading}
                onClick={refresh}
              >
                <Icon of={RotateCw} />
                <span>{t('refresh')}</span>
              </Refresh>
            )}
          </Amount>
          <ForScreenReaders role="status">{loading ? t('pricing') : announcement}</ForScreenReaders>
        </Total>
        {action && (
          <Button look="primary" disabled={loading || action.busy} onClick={action.run}>
            {(loading || saving) && <Spinner />}
            {action.label}
          </Button>
        )}
        <SmallPrint>{t('promise')}</SmallPrint>
      </Frame>
    </Surface>
  );
}
