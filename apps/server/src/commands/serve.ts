import type { Settings } from '../startup/settings';
import { startServer } from '../startup/start-server';

export async function serve(settings: Settings, options: { examples: boolean }): Promise<void> {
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
