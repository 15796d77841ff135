import { importStaff } from '@baodan/api-client';
import * as calls from '@baodan/api-client/internal/office';
import {
  ActionForm,
  Loaded,
  Row,
  Section,
  Small,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { KeyList } from '../../partner/Keys';
import { ConfirmButton } from '../../shell/ConfirmButton';
import { LinesField, linesOf } from '../../shell/LinesField';
import { showToast } from '../../shell/messages';
import { Pager } from '../../shell/Pager';
import { Table } from '../../shell/Table';
import { useEdits } from '../../shell/use-edits';
import { usePageInAddress } from '../../shell/use-page-in-address';
import type { DirectoryProps } from '../directory';
import { SaveForm } from '../parts/SaveForm';
import { ALL } from '../products';
import { useText } from '../texts';
import { ChannelFields, settingsOf, type ChannelForm } from './ChannelFields';
import { useChannelSecrets } from './use-channel-secrets';

export type ChannelProps = DirectoryProps & { channel: calls.ListedChannel };

export function Settings({ channel, directory, reload }: ChannelProps) {
  const { channelId, name, sellerId, ways, origins, products, webhookUrl } = channel;
  const api = useServer();
  const form = useEdits<ChannelForm>({
    ...{ channelId, name, sellerId, ways, origins: origins.join('\n') },
    ...{ products: products ?? ALL, webhookUrl: webhookUrl ?? '' },
  });
  return (
    <SaveForm
      save={() => api(calls.updateChannel, { ...settingsOf(form.edits), channelId }).then(reload)}
    >
      <ChannelFields {...{ directory, form }} />
    </SaveForm>
  );
}

export function Keys({ channel: { channelId, name, keys }, reload }: ChannelProps) {
  const [t, api, [secrets, showSecrets]] = [useText(), useServer(), useChannelSecrets()];
  // A key that is still on show is dead once all are replaced.
  const [renewals, setRenewals] = useState(0);
  async function renew() {
    showSecrets(channelId, await api(calls.renewChannelSecrets, { channelId }).finally(reload));
    setRenewals(renewals + 1);
  }
  return (
    <>
      <KeyList
        key={renewals}
        {...{ keys, reload }}
        onAdd={() => api(calls.addKeyOfChannel, { channelId })}
        onRevoke={(keyId) => api(calls.revokeKeyOfChannel, { channelId, keyId })}
      />
      <Section>
        <Row>
          <ConfirmButton label={t('renew')} work={renew}>
            {t('renewLead', { name })}
          </ConfirmButton>
          <Small>{t('renewHint')}</Small>
        </Row>
      </Section>
      {secrets}
    </>
  );
}

export function Staff({ channel: { channelId } }: ChannelProps) {
  const [t, api, paging] = [useText(), useServer(), usePageInAddress()];
  const answer = useRequest(calls.listChannelStaff, { channelId, page: paging.page });
  const [text, setText] = useState('');
  async function send() {
    const count = await api(importStaff, { channelId, lines: linesOf(text) }).finally(
      answer.askAgain,
    );
    setText('');
    showToast({ tone: 'good', text: t('imported', { count }) });
  }
  return (
    <>
      <Loaded answer={answer}>
        {({ items, hasMore }) => (
          <>
            <Table
              label={t('staff')}
              rows={items}
              columns={[
                [t('staffName'), ({ name }) => name],
                [t('staffNo'), ({ staffNo }) => staffNo],
                [t('office'), ({ office }) => office],
              ]}
            />
            <Pager {...paging} hasMore={hasMore} />
          </>
        )}
      </Loaded>
      <ActionForm action={t('import')} onSubmit={send}>
        <LinesField label={t('staffLines')} hint={t('staffHint')} value={text} onChange={setText} />
      </ActionForm>
    </>
  );
}
