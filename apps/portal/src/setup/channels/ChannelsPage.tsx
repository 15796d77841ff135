import { getDirectory } from '@baodan/api-client/internal/office';
import { Card, Soft, Tabs, useRequest } from '@baodan/ui/internal/shell';
import { useSearchParams } from 'react-router';
import { Rates } from '../../commission/Rates';
import { Heading } from '../parts/Heading';
import { StaysLoaded } from '../parts/StaysLoaded';
import { useText } from '../texts';
import { ChannelList } from './ChannelList';
import { Keys, Settings, Staff, type ChannelProps } from './tabs';

const Commission = ({ channel }: ChannelProps) => <Rates earner={`channel:${channel.channelId}`} />;

const TABS = { settings: Settings, commission: Commission, keys: Keys, staff: Staff };
const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

function Channel(props: ChannelProps) {
  const [t, [query, setQuery]] = [useText(), useSearchParams()];
  const chosen = NAMES.find((name) => name === query.get('tab')) ?? 'settings';
  const Tab = TABS[chosen];
  return (
    <Card>
      <Tabs
        label={props.channel.name}
        tabs={NAMES.map((name) => [name, t(name)])}
        value={chosen}
        onChange={(tab) => setQuery({ id: props.channel.channelId, tab }, { replace: true })}
      >
        {/* It stays, so that its edits outlast a look at another tab. */}
        <div hidden={chosen !== 'settings'}>
          <Settings {...props} />
        </div>
        {chosen !== 'settings' && <Tab {...props} />}
      </Tabs>
    </Card>
  );
}

export function ChannelsPage() {
  const [t, [query], answer] = [useText(), useSearchParams(), useRequest(getDirectory, {})];
  const [id, reload] = [query.get('id'), answer.askAgain];
  const find = (directory = answer.value) =>
    directory?.channels.find(({ channelId }) => channelId === id);
  return (
    <>
      {id ? (
        <Heading
          title={find()?.name ?? t('channel')}
          lead={t('channelLead', { id })}
          list="/office/channels"
        />
      ) : (
        <Heading title={t('channels')} />
      )}
      <StaysLoaded answer={answer}>
        {(directory) => {
          const channel = find(directory);
          if (channel) return <Channel key={id} {...{ channel, directory, reload }} />;
          return id ? (
            <Soft>{t('missing', { id })}</Soft>
          ) : (
            <ChannelList {...{ directory, reload }} />
          );
        }}
      </StaysLoaded>
    </>
  );
}
