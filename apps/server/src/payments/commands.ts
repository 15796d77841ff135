import { InvalidArgumentError } from 'commander';
import { asc, eq, ne } from 'drizzle-orm';
import { readId } from '../channels/command-options';
import type { Command } from '../commands/command';
import { orders } from '../orders/tables';
import { asYuan } from '../pricing/money';
import { reconcile } from './reconcile';
import { bookTransfer } from '../operator/tasks';
import { payments, refunds } from './tables';

const listRefunds: Command = {
  name: 'refunds list',
  define: (command) => command.description('list the refunds that are not yet paid back'),
  async run({ db }) {
    const open = await db
      .select()
      .from(refunds)
      .innerJoin(orders, eq(orders.id, refunds.orderId))
      .innerJoin(payments, eq(payments.id, refunds.paymentId))
      .where(ne(refunds.status, 'refunded'))
      .orderBy(asc(refunds.createdAt));
    const lines = open.map(
      ({
        refunds: { id, orderId, amountFen, status },
        orders: { holder },
        payments: { gateway, gatewayTradeNo },
      }) => {
        const state =
          status === 'pending'
            ? 'is with the gateway'
            : `waits for a bank transfer to ${holder.name}, ${holder.mobile}, ${holder.email}`;
        return `${id} ${asYuan(amountFen)} for order ${orderId} ${state} (${gateway} trade ${gatewayTradeNo})`;
      },
    );
    return { lines: lines.length > 0 ? lines : ['No refund is waiting.'] };
  },
};

const settleRefund: Command<{ id: string; reference: string }> = {
  name: 'refunds settle',
  define: (command) =>
    command
      .description('book the bank transfer that paid back a refund which the gateway refused')
      .argument('<id>', 'its id in "refunds list"')
      .requiredOption('--reference <number>', 'the bank’s number for the transfer', readId),
  async run(context, { id, reference }) {
    const { amountFen } = await bookTransfer(context, id, reference);
    return { lines: [`Booked ${asYuan(amountFen)} as paid back by transfer.`] };
  },
};

function readDays(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of days.');
}

const reconcileBooks: Command<{ days: number }> = {
  name: 'reconcile',
  define: (command) =>
    command
      .description(
        'hold the ledger against the gateways and the orders, and book any payment that was missed',
      )
      .option('--days <days>', 'how far back to ask the gateways', readDays, 2),
  run: (context, { days }) =>
    reconcile(context, new Date(context.now().getTime() - days * 86_400_000)),
};

export const paymentCommands = [listRefunds, settleRefund, reconcileBooks];
