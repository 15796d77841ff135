import type { Context } from '../context';
import type { Settings } from '../startup/settings';
import { startServer } from '../startup/start-server';

/** What a broker may choose to go without, but should know of. */
function gapsIn({ gateways, messengers, settings }: Context): string[] {
  const parties = {
    'WeChat Pay': gateways.wechat,
    Alipay: gateways.alipay,
    SMS: messengers.sms,
    Mail: messengers.mail,
  };
  const gaps = Object.entries(parties).flatMap(([name, party]) =>
    party ? [] : `${name} is not set up, and is left out.`,
  );
  return settings.hasSampleProducts
    ? [...gaps, 'These are the sample products. Set BAODAN_PRODUCTS_DIR.']
    : gaps;
}

export async function serve(settings: Settings, options: { examples: boolean }): Promise<void> {
  const server = await startServer(settings, options);
  const lines = settings.sandbox
    ? [
        'Baodan is running as a sandbox: no money moves and no policy is real.',
        `  Buy a policy  ${settings.examplesUrl}/vasco.html`,
        `  Start page    ${settings.publicUrl}/`,
      ]
    : [
        `Baodan is running in production at ${settings.publicUrl}.`,
        ...gapsIn(server.context).map((gap) => `  ${gap}`),
      ];
  console.log(lines.join('\n'));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void server.stop().then(() => process.exit()));
  }
}
