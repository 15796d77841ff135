import { CheckoutBody, SaleProvider, useSaleState, utmIn } from '@baodan/ui/internal';
import { openingIn, useSaleInAddress } from '@baodan/ui/internal/shell';
import { INTERFACE } from '@baodan/validators';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { useIsBulk } from '../config';
import { pathWith } from '../shell/page-url';
import { DraftTools } from './DraftTools';

/** `about` is shown until the buyer has chosen. */
function Steps({ productCode, about }: { productCode: string; about: ReactNode }) {
  const [query, setQuery] = useSearchParams();
  const step = useSaleState((state) => state.step);
  const saved = useSaleState((state) => state.saved);
  const isBulk = useIsBulk(productCode);
  if (step === 'result' && saved) {
    const { policyId, orderToken } = saved;
    const link = {
      productCode,
      u: query.get('u'),
      sign: query.get('sign'),
      channel: query.get('channel'),
    };
    return (
      <Navigate
        replace
        to={pathWith(isBulk ? '/batch-result' : '/result', { policyId, ...link })}
        state={{ orderToken }}
      />
    );
  }
  return (
    <>
      <InAddress {...{ query, setQuery }} />
      {step === 'plan' && about}
      <DraftTools />
      <CheckoutBody hasHeader={false} />
    </>
  );
}

function InAddress({
  query,
  setQuery,
}: {
  query: URLSearchParams;
  setQuery: Parameters<typeof useSaleInAddress>[1];
}) {
  useSaleInAddress(query, setQuery);
  return null;
}

/** The sale that the address stands for. */
export function Selling({ productCode, about }: { productCode: string; about: ReactNode }) {
  const [query] = useSearchParams();
  const { hash } = useLocation();
  const [opening] = useState(() => ({
    ...openingIn(query, hash),
    tolerance: INTERFACE.readingTolerancePx,
  }));
  const read = (name: string) => query.get(name) ?? undefined;
  return (
    <SaleProvider
      isPaged
      product={productCode}
      seller={read('u')}
      sign={read('sign')}
      channel={read('channel')}
      reference={read('reference')}
      utm={utmIn(query)}
      opening={opening}
    >
      <Steps {...{ productCode, about }} />
    </SaleProvider>
  );
}
