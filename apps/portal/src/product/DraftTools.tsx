import { useSale, useSaleState } from '@baodan/ui/internal';
import { Button, FailureNote, goTo, keepDraft, Row, useAction } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { orderPath } from '../records/paths';
import { useSession } from '../session/session';
import { LinkSheet } from '../shell/LinkSheet';
import { useText } from './texts';

/** Saving a sale for later, and for a seller preparing it for the customer. */
export function DraftTools() {
  const [t, navigate] = [useText(), useNavigate()];
  const sale = useSale();
  const step = useSaleState(({ offer, step }) => offer && step);
  const isSeller = useSession().identity?.role === 'seller';
  const { run, busy, failure } = useAction();
  const [kept, setKept] = useState<{ purpose: 'keep' | 'handOver'; url: string }>();
  if (!sale || !step || step === 'pay' || step === 'result') return null;

  const quote = async () => {
    await keepDraft(sale);
    await navigate(orderPath(sale.store.getState().saved?.policyId ?? ''));
  };
  const offer = (purpose: 'keep' | 'handOver') => (
    <Button
      disabled={busy}
      onClick={() => run(async () => setKept({ purpose, url: await keepDraft(sale) }))}
    >
      {t(purpose)}
    </Button>
  );
  return (
    <>
      <Row>
        {offer('keep')}
        {isSeller && offer('handOver')}
        {isSeller && (
          <Button disabled={busy} onClick={() => run(quote)}>
            {t('quotation')}
          </Button>
        )}
        {isSeller && step === 'notices' && (
          <Button look="link" onClick={() => goTo(sale, 'details')}>
            {t('skip')}
          </Button>
        )}
      </Row>
      {failure && <FailureNote failure={failure} />}
      {kept && (
        <LinkSheet
          title={t(kept.purpose)}
          lead={t(kept.purpose === 'keep' ? 'keptLead' : 'handOverLead')}
          url={kept.url}
          onClose={() => setKept(undefined)}
        />
      )}
    </>
  );
}
