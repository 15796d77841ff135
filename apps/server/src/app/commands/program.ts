import { Command } from 'commander';
import { existsSync } from 'node:fs';
import { version } from '../../../package.json';
import { defineProductCommands } from '../../catalogue/commands/define';
import { checkExport } from '../../office/commands/evidence';
import type { CommandRequest, Outcome } from '../../platform/commands/command';
import type { Environment } from '../../platform/settings/environment';
import { readSettings, type Settings } from '../../platform/settings/settings';
import { StartupError } from '../../platform/settings/startup-error';
import { doctor } from '../doctor/doctor';
import { createApp } from '../http/create-app';
import { createCloser } from '../startup/closer';
import { askFolderServer } from '../startup/data-folder';
import { openContext } from '../startup/open-context';
import { COMMANDS, runCommand } from './run-command';
import { serve } from './serve';

const GROUPS: Record<string, string> = {
  sellers: 'the people and agencies who sell',
  channels: 'partners, and the pages on which they may sell',
  logins: 'who can log in to the portal',
  products: 'product files',
  balances: 'prepaid accounts',
  vouchers: 'bank transfers that can be spent on orders',
  orders: 'paid orders that their insurer has left waiting',
  refunds: 'money that is on its way back',
  bills: 'the daily bills of WeChat Pay and Alipay',
  invoices: 'invoices that holders have asked for',
  claims: 'claims on policies',
  companies: 'the company library',
  evidence: 'the trail of each sale',
  'personal-data': 'a person’s right to see and erase their data',
  jobs: 'work that follows a change, such as issuing',
  keys: 'the keys that seal personal data, and a change of secret',
  sandbox: 'made-up business to explore',
};

async function runHere(
  settings: Settings,
  request: CommandRequest,
  now: () => Date,
): Promise<Outcome> {
  const closer = createCloser();
  try {
    const context = await openContext(settings, {
      closer,
      log: createApp(settings).log,
      now,
      isForCommand: true,
    });
    return await runCommand(context, request);
  } finally {
    await closer.close();
  }
}

/** The `baodan` command. `finish` is given what a command has to print. */
export function createProgram(
  env: Environment,
  finish: (outcome: Outcome) => void,
  now = () => new Date(),
): Command {
  const program = new Command('baodan')
    .description('An insurance checkout that a broker hosts.')
    .version(version)
    .showHelpAfterError()
    .exitOverride();
  program
    .command('serve')
    .description('migrate the database and serve the API, the widgets and the sandbox')
    .option('--no-examples', 'leave PORT+1 free instead of serving the partner pages on it')
    .action((options: { examples: boolean }) => serve(readSettings(env), options));
  program
    .command('doctor')
    .description(
      'check the settings, products and database, say what is missing, and change nothing',
    )
    .option('--no-examples', 'as for serve')
    .action(async (options: { examples: boolean }) => finish(await doctor(env, options, now())));

  for (const [name, description] of Object.entries(GROUPS))
    program.command(name).description(description);
  const commandFor = (name: string) => {
    const [first = '', verb] = name.split(' ');
    return (program.commands.find((group) => group.name() === first) ?? program).command(
      verb ?? first,
    );
  };

  defineProductCommands(commandFor, finish, now);
  commandFor('evidence check')
    .description('check an exported trail, with no database')
    .argument('<file>', 'an exported trail')
    .action(async (file: string) => finish(await checkExport(file)));
  for (const { name, define } of COMMANDS) {
    const command = define(commandFor(name)).action(async () => {
      const named = command.registeredArguments.map((one, at): [string, unknown] => [
        one.name(),
        command.processedArgs[at],
      ]);
      const input = { ...Object.fromEntries(named), ...command.opts() };
      const request = { name, input, by: env.SUDO_USER ?? env.USER ?? env.USERNAME };
      const settings = readSettings(env);
      // Or a command that has lost its settings would make a sandbox, and find all in order there.
      if (
        !['migrate', 'sandbox fill'].includes(name) &&
        !settings.databaseUrl &&
        !env.BAODAN_DATA_DIR &&
        !existsSync(settings.dataDir)
      )
        throw new StartupError(
          'There is no data here. Set DATABASE_URL or BAODAN_DATA_DIR, or make a sandbox with: baodan migrate',
        );
      const answer = settings.databaseUrl
        ? undefined
        : await askFolderServer(settings.dataDir, request);
      finish(answer ?? (await runHere(settings, request, now)));
    });
  }
  return program;
}
