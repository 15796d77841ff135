import type { IssuedPolicy } from '@baodan/api-client';
import { Check, CircleAlert } from 'lucide';
import { useDeferredValue, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { formatOrderNo } from '../../base/language/format';
import { Surface, type SurfaceProps } from '../../base/theme/Surface';
import { space, token } from '../../base/theme/tokens';
import { Badge } from '../../controls/Badge';
import { Button } from '../../controls/Button';
import { Icon } from '../../controls/Icon';
import type { Pair } from '../../controls/Pairs';
import { Spinner } from '../../controls/Spinner';
import { Card, Soft, Stack, Title } from '../../controls/layout';
import { OrderFacts } from '../../order/OrderFacts';
import { startAgain, tryAgain } from '../../order/navigate';
import { useIsForVisa, useSale, useSaleState } from '../../order/use-sale';
import { DownloadLink } from './DownloadLink';
import { useText } from './texts';

const Outcome = styled(Stack)`
  justify-items: center;
  padding: ${space(3)} 0 ${space(5)};
  border-bottom: 1px solid ${token.line};
  text-align: center;
`;

export interface OrderResultProps extends SurfaceProps {
  /** Without one, the order is paid and its policy is still being issued. */
  policy?: IssuedPolicy;
  /** Why the order could not be insured, if its payment is on its way back. */
  refunded?: string;
}

/** What follows payment: the wait for the policy, and then its number and PDF. */
export function OrderResult({ className, ref, disabled, ...props }: OrderResultProps) {
  const t = useText();
  const sale = useSale();
  const policy = useSaleState((state) => state.policy) ?? props.policy;
  const refunded = useSaleState((state) => state.refunded) ?? props.refunded;
  const isPaid = useSaleState(({ step }) => step === 'result');
  // A status that arrives already filled is not read out, so in a sale it arrives empty.
  const isTold = useDeferredValue(isPaid !== false, isPaid === undefined);
  const isForVisa = useIsForVisa();
  const outcome = useRef<HTMLDivElement>(null);
  // On one page it appears among other things, perhaps out of sight.
  useEffect(
    () => void (isPaid && !sale?.isPaged && outcome.current?.scrollIntoView({ block: 'center' })),
    [isPaid, sale],
  );
  if (isPaid === false) return null;
  const numbers: Pair[] = [
    [t('policyNo'), policy && <b key="policy">{policy.policyNo}</b>],
    [t('orderNo'), formatOrderNo(policy?.orderNo)],
  ];
  return (
    <Surface {...{ className, ref, disabled }}>
      <Card>
        <Outcome ref={outcome} $gap={2} role="status">
          {isTold && (
            <>
              <Badge aria-hidden data-tone={refunded && 'bad'}>
                {refunded ? <Icon of={CircleAlert} /> : policy ? <Icon of={Check} /> : <Spinner />}
              </Badge>
              <Title $large>{t(refunded ? 'refunded' : policy ? 'issued' : 'paid')}</Title>
              <Soft>
                {refunded ?? t(policy?.pdfUrl && isForVisa ? 'ready' : policy ? 'sent' : 'issuing')}
              </Soft>
            </>
          )}
        </Outcome>
        <OrderFacts first={numbers.filter(([, number]) => Boolean(number))} />
        {policy?.pdfUrl && <DownloadLink url={policy.pdfUrl} />}
        {refunded && sale && (
          <Button look="primary" onClick={() => tryAgain(sale)}>
            {t('change')}
          </Button>
        )}
        {policy && sale && (
          <Button look="link" onClick={() => startAgain(sale)}>
            {t('again')}
          </Button>
        )}
      </Card>
    </Surface>
  );
}
