import { CommandError, type Command } from '../../platform/commands/command';
import { readId } from '../channels/command-options';
import type { Context } from '../context';
import { removeFactor } from './second-factor';
import { disableUser, enableUser, registerUser, resetUser } from './users';

const shown = (password: string) => ({
  lines: [`Password, which is not shown again: ${password}`],
});

const addLogin: Command<
  Context,
  { name: string; seller?: string; channel?: string; operator?: boolean }
> = {
  name: 'logins add',
  define: (command) =>
    command
      .description('add a login to the portal, and print its password')
      .argument('<name>', 'what they log in with', readId)
      .option('--seller <id>', 'for this seller’s orders')
      .option('--channel <id>', 'for this channel’s orders')
      .option('--operator', 'for every order, and the operator’s page'),
  async run(context, { name, seller, channel, operator }) {
    if ([seller, channel, operator].filter(Boolean).length !== 1)
      throw new CommandError('Give one of --seller, --channel and --operator.');
    return shown(await registerUser(context, name, { sellerId: seller, channelId: channel }));
  },
};

const resetLogin: Command<Context, { name: string }> = {
  name: 'logins reset',
  define: (command) =>
    command
      .description('give a login a new password, and unlock or enable it')
      .argument('<name>', 'its name'),
  run: async (context, { name }) => shown(await resetUser(context, name)),
};

const onLogin = (
  verb: string,
  description: string,
  work: (context: Context, name: string) => Promise<void>,
  done: string,
): Command<Context, { name: string }> => ({
  name: `logins ${verb}`,
  define: (command) => command.description(description).argument('<name>', 'its name'),
  run: (context, { name }) => work(context, name).then(() => ({ lines: [`${done} ${name}.`] })),
});

export const loginCommands = [
  addLogin,
  resetLogin,
  onLogin('disable', 'end a login’s tokens, and refuse its password', disableUser, 'Disabled'),
  onLogin('enable', 'enable or unlock a login, which keeps its password', enableUser, 'Enabled'),
  onLogin(
    'reset-factor',
    'turn off the second factor of an operator who has lost it',
    removeFactor,
    'A password alone now logs in',
  ),
];
