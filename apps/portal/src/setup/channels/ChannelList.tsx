import { createChannel, type ChannelSecrets } from '@baodan/api-client/internal/office';
import { TextField } from '@baodan/ui';
import { ActionForm, Card, useServer } from '@baodan/ui/internal/shell';
import { useText as usePartnerText } from '../../partner/texts';
import { DialogButton } from '../../shell/DialogButton';
import { withDetail } from '../../shell/Table';
import { useEdits } from '../../shell/use-edits';
import type { DirectoryProps } from '../directory';
import { OwnerLink } from '../OwnerLink';
import { Finder, FoundTable } from '../parts/Finder';
import { ALL, Granted } from '../products';
import { useText } from '../texts';
import { ChannelFields, settingsOf, type ChannelForm } from './ChannelFields';
import { useChannelSecrets } from './use-channel-secrets';

const BLANK: ChannelForm = {
  ...{ channelId: '', name: '', sellerId: '', origins: '', webhookUrl: '' },
  ...{ products: ALL, ways: ['link', 'hosted', 'inline'] },
};

function NewChannel({
  directory,
  reload,
  onAdded,
}: DirectoryProps & { onAdded: (id: string, secrets: ChannelSecrets) => void }) {
  const [t, api, form] = [useText(), useServer(), useEdits(BLANK)];
  const { channelId } = form.value;
  const add = () => api(createChannel, { ...settingsOf(form.value), channelId }).finally(reload);
  return (
    <ActionForm action={t('addChannel')} onSubmit={async () => onAdded(channelId, await add())}>
      <TextField
        label={t('channelId')}
        hint={t('idHint')}
        autoCapitalize="none"
        maxLength={64}
        {...form.bind('channelId')}
      />
      <ChannelFields {...{ directory, form }} />
    </ActionForm>
  );
}

export function ChannelList(props: DirectoryProps) {
  const [t, wayName, { directory }] = [useText(), usePartnerText(), props];
  const [secrets, showSecrets] = useChannelSecrets();
  return (
    <Card>
      <Finder label={t('findChannel')}>
        <DialogButton label={t('addChannel')}>
          {(close) => (
            <NewChannel
              {...props}
              onAdded={(...added) => {
                close();
                showSecrets(...added);
              }}
            />
          )}
        </DialogButton>
      </Finder>
      <FoundTable
        label={t('channels')}
        rows={directory.channels}
        wordsOf={({ channelId, name, sellerId, origins }) => [
          channelId,
          name,
          sellerId,
          ...origins,
        ]}
        columns={[
          [
            t('channel'),
            ({ channelId }) => withDetail(<OwnerLink {...{ directory, channelId }} />, channelId),
          ],
          [t('owner'), ({ sellerId }) => <OwnerLink {...{ directory, sellerId }} />],
          [
            t('ways'),
            ({ ways }) => ways.map((way) => wayName(way)).join(t('comma')) || t('nothing'),
          ],
          [
            t('products'),
            ({ products: codes }) => <Granted products={directory.products} codes={codes} />,
          ],
          [
            t('origins'),
            ({ origins }) => withDetail(origins[0], origins.length > 1 && `+${origins.length - 1}`),
          ],
        ]}
      />
      {secrets}
    </Card>
  );
}
