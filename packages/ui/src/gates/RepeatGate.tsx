import { checkRepeatCover } from '@baodan/api-client';
import { useCallback } from 'react';
import { ActionForm } from '../controls/ActionForm';
import { Card, Title } from '../controls/layout';
import { Note } from '../controls/Note';
import { formatList } from '../language/format';
import { useAnswer } from '../order/use-answer';
import { useSettings } from '../provider/settings';
import { Loaded } from '../shell/Loaded';
import type { GateProps } from './Gates';
import { useText } from './texts';

const MOST_NAMED = 30;

export function RepeatGate({ api, policyId, onPass }: GateProps) {
  const t = useText();
  const { language } = useSettings();
  const answer = useAnswer(
    useCallback(
      (signal: AbortSignal) => api(checkRepeatCover, { policyId }, { signal }),
      [api, policyId],
    ),
  );
  return (
    <Card>
      <Title>{t('repeatTitle')}</Title>
      <Loaded answer={answer}>
        {({ repeated }) => (
          <ActionForm
            action={t('buyAnyway')}
            onSubmit={() => api(checkRepeatCover, { policyId, confirm: true }).then(onPass)}
          >
            <Note $tone="warn">{t('repeatLead', { count: repeated.length })}</Note>
            <p>
              {formatList(repeated.slice(0, MOST_NAMED), language)}
              {repeated.length > MOST_NAMED && '…'}
            </p>
          </ActionForm>
        )}
      </Loaded>
    </Card>
  );
}
