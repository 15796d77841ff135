import {
  exportStatement,
  settleStatement,
  shareStatement,
  type StatementHead,
} from '@baodan/api-client/internal/office';
import { TextField } from '@baodan/ui';
import { Card, Row, saveFile, Small, Spread, Title, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { ActionButton } from '../shell/ActionButton';
import { Amounts } from '../shell/Amounts';
import { ConfirmButton } from '../shell/ConfirmButton';
import { LinkSheet } from '../shell/LinkSheet';
import { formatMoment, yuan } from '../shell/format';
import { StatementState } from './StatementState';
import { useText } from './texts';

interface StatementSummaryProps {
  head: StatementHead;
  /** Only an operator has it, and can settle. */
  onSettled?: (() => void) | undefined;
}

function Settle({ head, onSettled }: StatementSummaryProps) {
  const [t, api] = [useText(), useServer()];
  const { month, party, name, owed, transferReference: replaces } = head;
  const [reference, setReference] = useState(replaces ?? '');
  return (
    <ConfirmButton
      label={t(replaces ? 'correct' : 'settle')}
      work={() => api(settleStatement, { month, party, reference, replaces }).then(onSettled)}
    >
      <p>
        {t(owed < 0 ? 'receiveLead' : 'payLead', { name, month, amount: yuan(Math.abs(owed)) })}
      </p>
      <TextField label={t('reference')} maxLength={100} value={reference} onChange={setReference} />
    </ConfirmButton>
  );
}

function Share({ head: { month, party } }: StatementSummaryProps) {
  const [t, api] = [useText(), useServer()];
  const [url, setUrl] = useState<string>();
  return (
    <>
      <ActionButton work={() => api(shareStatement, { month, party }).then(setUrl)}>
        {t('share')}
      </ActionButton>
      {url && (
        <LinkSheet
          title={t('share')}
          lead={t('shareLead')}
          url={url}
          onClose={() => setUrl(undefined)}
        />
      )}
    </>
  );
}

export function StatementSummary({ head, onSettled }: StatementSummaryProps) {
  const [t, api] = [useText(), useServer()];
  const { month, party, state, owed, settledAt, transferReference: reference = '' } = head;
  const isInsurers = party.startsWith('insurer:');
  return (
    <Card>
      <Spread>
        <Title>{head.name}</Title>
        <StatementState {...head} />
      </Spread>
      <Amounts>
        {(['premium', 'refunds', 'commission', 'owed'] as const).map((figure) => (
          <div key={figure}>
            <dt>{t(isInsurers && figure === 'commission' ? 'income' : figure)}</dt>
            <dd>{yuan(head[figure])}</dd>
          </div>
        ))}
      </Amounts>
      <div>
        {isInsurers && (
          <Small>{t('insurerLead', { net: yuan(head.premium - head.refunds) })}</Small>
        )}
        {owed < 0 && <Small>{t('negativeLead')}</Small>}
        {state === 'open' && <Small>{t('openLead')}</Small>}
        {settledAt && (
          <Small>{t('settledLead', { when: formatMoment(settledAt), reference })}</Small>
        )}
      </div>
      <Row>
        {onSettled && state !== 'open' && (owed !== 0 || settledAt) && (
          <Settle {...{ head, onSettled }} />
        )}
        <ActionButton work={() => api(exportStatement, { month, party }).then(saveFile)}>
          {t('export')}
        </ActionButton>
        {onSettled && <Share head={head} />}
      </Row>
    </Card>
  );
}
