import type { Command } from '../../platform/commands/command';
import { asYuan } from '../../platform/money';
import type { Context } from '../context';
import { issueByHand, refundByHand } from '../reconciliation/end-overdue-order';
import { overdueOrders } from '../reconciliation/overdue-orders';

const listOverdue: Command<Context> = {
  name: 'orders overdue',
  define: (command) =>
    command.description('list the orders that were paid over ten minutes ago, and have no policy'),
  async run(context) {
    const lines = await overdueOrders(context);
    return { lines: lines.length > 0 ? lines : ['No order is overdue.'] };
  },
};

const issue: Command<Context, { id: string; number: string }> = {
  name: 'orders issue',
  define: (command) =>
    command
      .description('issue a paid order under the number that its insurer has confirmed')
      .argument('<id>', 'the order’s id')
      .argument('<number>', 'the policy’s number'),
  async run(context, { id, number }) {
    await issueByHand(context, id, number);
    return { lines: [`Order ${id} is issued.`] };
  },
};

const refund: Command<Context, { id: string }> = {
  name: 'orders refund',
  define: (command) =>
    command
      .description('refund a paid order, once its insurer has confirmed that there is no policy')
      .argument('<id>', 'the order’s id'),
  run: async (context, { id }) => ({
    lines: [`${asYuan(await refundByHand(context, id))} goes back to its payer.`],
  }),
};

export const orderCommands = [listOverdue, issue, refund];
