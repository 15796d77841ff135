#!/usr/bin/env node
import { Command } from 'commander';
import { IMPORT_HELP, importCommand } from './companies/import-command';
import { readSettings } from './startup/settings';
import { startServer } from './startup/start-server';
import { StartupError } from './startup/startup-error';

async function serve(options: { examples: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  const server = await startServer(settings, options);
  console.log(
    [
      'Baodan is running as a sandbox: no money moves and no policy is real.',
      `  Buy a policy  ${settings.examplesUrl}/vasco.html`,
      `  Start page    ${settings.publicUrl}/`,
    ].join('\n'),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void server.stop().then(() => process.exit()));
  }
}

const program = new Command('baodan').description('An insurance checkout that a broker hosts.');

program
  .command('serve')
  .description('migrate the database and serve the API, the widgets and the sandbox')
  .option('--no-examples', 'leave PORT+1 free instead of serving the partner pages on it')
  .action(serve);

program
  .command('companies')
  .description('keep the company library')
  .command('import')
  .description('add the companies of a CSV file to the library')
  .argument('<file>', 'a CSV file in UTF-8, UTF-16 or GB18030')
  .addHelpText('after', IMPORT_HELP)
  .showHelpAfterError()
  .action(importCommand);

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof StartupError ? `baodan: ${error.message}` : error);
  process.exit(1);
});
