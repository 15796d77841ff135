import { channelCommands } from '../channels/commands';
import { companyCommands } from '../companies/commands';
import type { Context } from '../context';
import { evidenceCommands } from '../evidence/commands';
import { Refusal } from '../http/refusal';
import { jobCommands } from '../jobs/commands';
import { orderCommands } from '../orders/commands';
import { paymentCommands } from '../payments/commands';
import { prepaidCommands } from '../prepaid/commands';
import { servicingCommands } from '../servicing/commands';
import { CommandError, type Command, type CommandRequest, type Outcome } from './command';
import { loginCommands } from '../logins/commands';
import { sellerCommands } from '../channels/seller-commands';

// Opening the database is what migrates it.
const migrate: Command = {
  name: 'migrate',
  define: (command) => command.description('bring the database up to date, and do nothing else'),
  run: () => Promise.resolve({ lines: ['The database is up to date.'] }),
};

export const COMMANDS: Command[] = [
  migrate,
  ...sellerCommands,
  ...channelCommands,
  ...loginCommands,
  ...prepaidCommands,
  ...orderCommands,
  ...paymentCommands,
  ...servicingCommands,
  ...companyCommands,
  ...evidenceCommands,
  ...jobCommands,
];

function reasonOf(error: unknown, { log }: Context): string {
  if (error instanceof CommandError) return error.message;
  if (error instanceof Refusal) return error.toEnvelope('en-us').returnMsg;
  log.error(error);
  return 'The command failed. The server’s log says why.';
}

export async function runCommand(
  context: Context,
  { name, input }: CommandRequest,
): Promise<Outcome> {
  try {
    const command = COMMANDS.find((one) => one.name === name);
    if (!command)
      throw new CommandError(`The running server has no command "${name}". Restart it.`);
    return await command.run(context, input as never);
  } catch (error) {
    return { lines: [], errors: [`baodan: ${reasonOf(error, context)}`] };
  }
}
