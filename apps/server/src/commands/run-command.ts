import { channelCommands } from '../channels/commands';
import { companyCommands } from '../companies/commands';
import type { Context } from '../context';
import { Refusal } from '../http/refusal';
import { CommandError, type Command, type CommandRequest, type Outcome } from './command';

export const COMMANDS: Command[] = [...channelCommands, ...companyCommands];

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
