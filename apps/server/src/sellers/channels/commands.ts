import type { ChannelSecrets } from '@baodan/api-client/internal/office';
import { chinaTime } from '../../platform/china-time';
import type { Command } from '../../platform/commands/command';
import type { Context } from '../context';
import { allChannels, requireChannel } from './channels';
import { readId, withChannelOptions, type ChannelOptions } from './command-options';
import { latestContactRequests } from './contact-requests';
import { registerChannel, renewSecrets, setChannel } from './set-up-channel';
import { listStaffMember } from './staff';
import type { Channel } from './tables';

const settingsOf = (
  channelId: string,
  { seller, name, origin, product, way, webhook }: ChannelOptions,
) => ({
  ...{ channelId, name, sellerId: seller, origins: origin, products: product, ways: way },
  webhookUrl: webhook === 'none' ? '' : webhook,
});

const shown = ({ key, webhookSecret }: ChannelSecrets) => [
  `Key, which is not shown again: ${key}`,
  `Webhook secret: ${webhookSecret}`,
];

const describe = ({ id, name, sellerId, allowedOrigins, products, webhookUrl, ways }: Channel) =>
  `${id}: ${name}; seller ${sellerId}; origins ${allowedOrigins.join(' ')}; products ${products?.join(' ') ?? 'all'}; webhook ${webhookUrl ?? 'none'}; ways ${ways.join(' ')}`;

const add: Command<Context, ChannelOptions & { id: string }> = {
  name: 'channels add',
  define: (command) =>
    withChannelOptions(command).description('add a channel, and print its key and webhook secret'),
  async run(context, { id, ...options }) {
    const { channel, secrets } = await registerChannel(context, settingsOf(id, options));
    return { lines: [describe(channel), ...shown(secrets)] };
  },
};

const set: Command<Context, ChannelOptions & { id: string; newSecrets?: boolean }> = {
  name: 'channels set',
  define: (command) =>
    withChannelOptions(command)
      .description('change a channel; a list that is given replaces the old one')
      .option('--new-secrets', 'replace its keys and its webhook secret'),
  async run(context, { id, ...options }) {
    const channel = await setChannel(context, settingsOf(id, options));
    const secrets = options.newSecrets ? shown(await renewSecrets(context, id)) : [];
    return { lines: [describe(channel), ...secrets] };
  },
};

const list: Command<Context> = {
  name: 'channels list',
  define: (command) => command.description('list the channels'),
  run: async ({ db }) => ({
    lines: (await allChannels(db)).map(describe),
  }),
};

const addStaff: Command<
  Context,
  { channel: string; number: string; name: string; office: string }
> = {
  name: 'channels staff',
  define: (command) =>
    command
      .description('add or change a member of a channel’s staff')
      .argument('<channel>', 'the channel’s id')
      .argument('<number>', 'their staff number', readId)
      .requiredOption('--name <name>', 'their name')
      .option('--office <office>', 'where they work', ''),
  async run(context, { channel, number: staffNo, ...member }) {
    await requireChannel(context.db, channel);
    await listStaffMember(context.db, { channelId: channel, staffNo, ...member });
    return { lines: [`Sales of channel ${channel} can be credited to ${staffNo}.`] };
  },
};

const listContacts: Command<Context> = {
  name: 'channels contacts',
  define: (command) => command.description('list the latest 200 requests to be called back'),
  async run({ db }) {
    const asked = await latestContactRequests(db, 200);
    return {
      lines: asked.map(
        ({ createdAt, channelId, name, mobile, message }) =>
          `${chinaTime(createdAt)} ${channelId} ${name} ${mobile}: ${message}`,
      ),
    };
  },
};

export const channelCommands = [add, set, list, addStaff, listContacts];
