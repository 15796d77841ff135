import type { Settings } from '../../platform/settings/settings';
import { gapsIn, UNFINISHED_CHANGE } from '../startup/gaps';
import { startServer } from '../startup/start-server';

export async function serve(settings: Settings, options: { examples: boolean }): Promise<void> {
  const server = await startServer(settings, options);
  const { keyring, now } = server.context;
  const lines = settings.sandbox
    ? [
        'Baodan is running as a sandbox: no money moves and no policy is real.',
        `  Buy a policy  ${settings.examplesUrl}/vasco.html`,
        `  Start page    ${settings.publicUrl}/`,
      ]
    : [
        `Baodan is running in production at ${settings.publicUrl}.`,
        ...gapsIn(settings, now()).map((gap) => `  ${gap}`),
        ...(keyring.all.length > 1 ? [`  ${UNFINISHED_CHANGE}`] : []),
      ];
  console.log(lines.join('\n'));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void server.stop().then(() => process.exit()));
  }
}
