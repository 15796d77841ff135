import { companyCommands } from '../../intake/companies/commands';
import { prepaidCommands } from '../../money/prepaid/commands';
import { billCommands } from '../../office/commands/bills';
import { evidenceCommands } from '../../office/commands/evidence';
import { orderCommands } from '../../office/commands/orders';
import { paymentCommands } from '../../office/commands/payments';
import { servicingCommands } from '../../office/commands/servicing';
import {
  CommandError,
  type Command,
  type CommandRequest,
  type Outcome,
} from '../../platform/commands/command';
import { Refusal } from '../../platform/http/refusal';
import { jobCommands } from '../../platform/jobs/commands';
import { channelCommands } from '../../sellers/channels/commands';
import { sellerCommands } from '../../sellers/channels/seller-commands';
import { loginCommands } from '../../sellers/logins/commands';
import type { Context } from '../context';

// Opening the database is what migrates it.
const migrate: Command<Context> = {
  name: 'migrate',
  define: (command) => command.description('bring the database up to date, and do nothing else'),
  run: () => Promise.resolve({ lines: ['The database is up to date.'] }),
};

export const COMMANDS: Command<Context>[] = [
  migrate,
  ...sellerCommands,
  ...channelCommands,
  ...loginCommands,
  ...prepaidCommands,
  ...orderCommands,
  ...paymentCommands,
  ...billCommands,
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
