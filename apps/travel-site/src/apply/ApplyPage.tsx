import { checkReturnUrl } from '@baodan/api-client';
import { CheckoutBody, SaleProvider, useSaleState } from '@baodan/ui/internal';
import {
  LinkButton,
  openingIn,
  PageTitle,
  returnUrlFor,
  Spread,
  useCall,
  useSaleInAddress,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { useVisit } from '../visit';
import { useText } from './texts';

/** The way back to the partner that handed the buyer over, if the server knows the address for theirs. */
function WayBack() {
  const t = useText();
  const {
    returnUrl,
    sale: { channel: channelId },
  } = useVisit();
  const partner = useCall(
    checkReturnUrl,
    returnUrl && channelId ? { channelId, returnUrl } : undefined,
  ).value;
  const paidId = useSaleState(({ step, saved, refunded }) =>
    step === 'result' && !refunded ? saved?.policyId : undefined,
  );
  if (!partner || !returnUrl) return null;
  return (
    <LinkButton $look={paidId ? 'primary' : 'link'} href={returnUrlFor(returnUrl, paidId)}>
      {t('back', { name: partner.channelName })}
    </LinkButton>
  );
}

function Application() {
  const t = useText();
  const name = useSaleState(({ offer }) => offer?.product.productName);
  useSaleInAddress(...useSearchParams());
  return (
    <>
      <Spread>
        <PageTitle>{name ?? t('title')}</PageTitle>
        <WayBack />
      </Spread>
      <CheckoutBody hasHeader={false} />
    </>
  );
}

export function ApplyPage() {
  const [query] = useSearchParams();
  const { hash } = useLocation();
  const [opening] = useState(() => openingIn(query, hash));
  return (
    <SaleProvider isPaged product={query.get('p') || '-'} {...useVisit().sale} opening={opening}>
      <Application />
    </SaleProvider>
  );
}
