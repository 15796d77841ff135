import { reopenOrder } from '@baodan/api-client';
import {
  Gates,
  LinkButton,
  Loaded,
  openingIn,
  PageTitle,
  useCall,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { Outcome } from '../results/Outcome';
import { Column } from '../shell/Column';
import { useText } from './texts';

function Upload({ url }: { url: string }) {
  const t = useText();
  const [isClear, setClear] = useState(false);
  const { order } = openingIn(new URLSearchParams(), new URL(url).hash);
  if (isClear || typeof order !== 'object')
    return (
      <Outcome tone="good" title={t('done')} next={t('doneNext')}>
        <LinkButton $look="primary" href={url}>
          {t('pay')}
        </LinkButton>
      </Outcome>
    );
  return (
    <Column>
      <PageTitle>{t('title')}</PageTitle>
      <Gates {...order} onClear={() => setClear(true)} />
    </Column>
  );
}

/** What the order in the address still waits for. With none, the orders that wait for something. */
export function UploadPage() {
  const t = useText();
  const policyId = useSearchParams()[0].get('policyId');
  const answer = useCall(reopenOrder, policyId ? { policyId } : undefined);
  if (!policyId) return <Navigate replace to="/order?status=awaiting-upload" />;
  return (
    <>
      {!answer.value && <PageTitle>{t('title')}</PageTitle>}
      <Loaded answer={answer}>{(url) => <Upload url={url} />}</Loaded>
    </>
  );
}
