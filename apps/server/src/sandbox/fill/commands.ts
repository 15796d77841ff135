import type { Command } from '../../platform/commands/command';
import { siteUrl } from '../../platform/pages/addresses';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';
import { SANDBOX_PASSWORD } from '../seed';

export const fillSandbox: Command<Context> = {
  name: 'sandbox fill',
  define: (command) =>
    command
      .description('fill an empty sandbox with three made-up months of business')
      .hook('preAction', () => {
        if (process.stderr.isTTY) console.error('Filling a sandbox takes about a minute.');
      }),
  async run(context) {
    const leftOut = await (await context.filler.start()).leftOut;
    return {
      lines: [
        `The sandbox has ${await context.db.$count(orders)} orders from the last three months.`,
        `Log in at ${siteUrl(context, 'login')} as operator, with ${SANDBOX_PASSWORD}.`,
      ],
      notes: [...new Set(leftOut)].map((reason) => `Left out: ${reason}`),
    };
  },
};
