import { asc, desc, eq } from 'drizzle-orm';
import { chinaTime } from '../china-time';
import { CommandError, type Command } from '../commands/command';
import type { Context } from '../context';
import { readId, withChannelOptions, type ChannelOptions } from './command-options';
import { hashKey, newKey, newWebhookSecret } from './keys';
import { listStaffMember } from './staff';
import { channels, contactRequests, sellers, type Channel } from './tables';

export async function requireSeller({ db }: Context, id: string): Promise<string> {
  const [seller] = await db.select().from(sellers).where(eq(sellers.id, id));
  if (!seller)
    throw new CommandError(`There is no seller "${id}". Add one with: baodan sellers add`);
  return id;
}

export function requireProduct({ catalogue }: Context, code: string): string {
  if (!catalogue.has(code))
    throw new CommandError(`There is no product "${code}". Its code is in its file.`);
  return code;
}

async function columnsOf(
  context: Context,
  { seller, name, origin, product, webhook }: ChannelOptions,
) {
  return {
    name,
    sellerId: seller && (await requireSeller(context, seller)),
    allowedOrigins: origin,
    products: product?.includes('all')
      ? null
      : product?.map((code) => requireProduct(context, code)),
    webhookUrl: webhook === 'none' ? null : webhook,
  };
}

function newSecrets() {
  const [key, webhookSecret] = [newKey(), newWebhookSecret()];
  const lines = [`Key, which is not shown again: ${key}`, `Webhook secret: ${webhookSecret}`];
  return { lines, columns: { keyHash: hashKey(key), webhookSecret } };
}

const describe = ({ id, name, sellerId, allowedOrigins, products, webhookUrl }: Channel) =>
  `${id}: ${name}; seller ${sellerId}; origins ${allowedOrigins.join(' ')}; products ${products?.join(' ') ?? 'all'}; webhook ${webhookUrl ?? 'none'}`;

const addChannel: Command<ChannelOptions & { id: string }> = {
  name: 'channels add',
  define: (command) =>
    withChannelOptions(command).description('add a channel, and print its key and webhook secret'),
  async run(context, { id, ...options }) {
    const { name = id, sellerId, allowedOrigins, ...rest } = await columnsOf(context, options);
    if (!sellerId || !allowedOrigins)
      throw new CommandError('A new channel needs --seller and --origin.');
    const secrets = newSecrets();
    const [channel] = await context.db
      .insert(channels)
      .values({ id, name, sellerId, allowedOrigins, ...rest, ...secrets.columns })
      .onConflictDoNothing()
      .returning();
    if (!channel)
      throw new CommandError(`Channel ${id} exists. Change it with: baodan channels set`);
    return { lines: [describe(channel), ...secrets.lines] };
  },
};

const setChannel: Command<ChannelOptions & { id: string; newSecrets?: boolean }> = {
  name: 'channels set',
  define: (command) =>
    withChannelOptions(command)
      .description('change a channel; a list that is given replaces the old one')
      .option('--new-secrets', 'replace its key and its webhook secret'),
  async run(context, { id, ...options }) {
    const secrets = options.newSecrets ? newSecrets() : undefined;
    const changes = { id, ...(await columnsOf(context, options)), ...secrets?.columns };
    const [channel] = await context.db
      .update(channels)
      .set(changes)
      .where(eq(channels.id, id))
      .returning();
    if (!channel) throw new CommandError(`There is no channel "${id}". See: baodan channels list`);
    return { lines: [describe(channel), ...(secrets?.lines ?? [])] };
  },
};

const listChannels: Command = {
  name: 'channels list',
  define: (command) => command.description('list the channels'),
  run: async ({ db }) => ({
    lines: (await db.select().from(channels).orderBy(asc(channels.id))).map(describe),
  }),
};

const addStaff: Command<{ channel: string; number: string; name: string; office: string }> = {
  name: 'channels staff',
  define: (command) =>
    command
      .description('add or change a member of a channel’s staff')
      .argument('<channel>', 'the channel’s id')
      .argument('<number>', 'their staff number', readId)
      .requiredOption('--name <name>', 'their name')
      .option('--office <office>', 'where they work', ''),
  async run(context, { channel, number: staffNo, ...member }) {
    if (!(await context.db.$count(channels, eq(channels.id, channel))))
      throw new CommandError(`There is no channel "${channel}". See: baodan channels list`);
    await listStaffMember(context.db, { channelId: channel, staffNo, ...member });
    return { lines: [`Sales of channel ${channel} can be credited to ${staffNo}.`] };
  },
};

const listContacts: Command = {
  name: 'channels contacts',
  define: (command) => command.description('list the latest 200 requests to be called back'),
  async run({ db }) {
    const asked = await db
      .select()
      .from(contactRequests)
      .orderBy(desc(contactRequests.createdAt))
      .limit(200);
    return {
      lines: asked.map(
        ({ createdAt, channelId, name, mobile, message }) =>
          `${chinaTime(createdAt)} ${channelId} ${name} ${mobile}: ${message}`,
      ),
    };
  },
};

export const channelCommands = [addChannel, setChannel, listChannels, addStaff, listContacts];
