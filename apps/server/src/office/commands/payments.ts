import { addDays } from '@baodan/validators';
import { InvalidArgumentError } from 'commander';
import { asc, eq, ne } from 'drizzle-orm';
import { bookTransfer } from '../../money/payments/refunds-by-transfer';
import { payments, refunds } from '../../money/payments/tables';
import { daysBefore } from '../../platform/china-time';
import type { Command } from '../../platform/commands/command';
import { asYuan } from '../../platform/money';
import { policyNoOf } from '../../sales/cover/policy-no-of';
import { orders } from '../../sales/orders/tables';
import { readId } from '../../sellers/channels/command-options';
import type { Context } from '../context';
import { KEPT_DAYS, lastDueDay } from '../reconciliation/bill-days';
import { countOpenDifferences } from '../reconciliation/open-differences';
import { reconcile } from '../reconciliation/reconcile';
import { fetchDays } from './bills';

const listRefunds: Command<Context> = {
  name: 'refunds list',
  define: (command) => command.description('list the refunds that are not yet paid back'),
  async run({ db }) {
    const open = await db
      .select({ refunds, orders, payments, policyNo: policyNoOf(refunds.policyId) })
      .from(refunds)
      .innerJoin(orders, eq(orders.id, refunds.orderId))
      .innerJoin(payments, eq(payments.id, refunds.paymentId))
      .where(ne(refunds.status, 'refunded'))
      .orderBy(asc(refunds.createdAt));
    const lines = open.map(
      ({
        refunds: { id, orderId, amountFen, status, trouble },
        orders: { holder },
        payments: { gateway, gatewayTradeNo },
      }) => {
        const state =
          status === 'pending'
            ? 'is with the gateway'
            : `waits for a bank transfer to ${holder.name}, ${holder.mobile}, ${holder.email}`;
        return `${id} ${asYuan(amountFen)} for order ${orderId} ${state} (${gateway} trade ${gatewayTradeNo})${trouble ? `: ${trouble}` : ''}`;
      },
    );
    const notes = open.map(
      ({ refunds: { id }, orders: { orderNo }, policyNo }) =>
        `${id} is for order no. ${orderNo}, ${policyNo ? `policy ${policyNo}` : 'which has no policy'}.`,
    );
    return { lines: lines.length > 0 ? lines : ['No refund is waiting.'], notes };
  },
};

const settleRefund: Command<Context, { id: string; reference: string }> = {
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

const reconcileBooks: Command<Context, { days: number; bills?: true }> = {
  name: 'reconcile',
  define: (command) =>
    command
      .description(
        'hold the ledger against the gateways and the orders, and book any payment that was missed',
      )
      .option('--days <days>', 'how far back to ask the gateways', readDays, 2)
      .option('--bills', 'also fetch those days’ bills again, and hold them against the books'),
  async run(context, { days, bills }) {
    const { lines, errors = [] } = await reconcile(context, daysBefore(context.now(), days));
    if (bills) {
      const last = lastDueDay(context.now());
      const length = Math.min(days, KEPT_DAYS);
      const billed = await fetchDays(
        context,
        Array.from({ length }, (_, at) => addDays(last, at + 1 - length)),
      );
      return { lines: [...lines, ...billed.lines], errors: [...errors, ...billed.errors] };
    }
    const open = await countOpenDifferences(context.db);
    const note = `Open differences from the providers’ bills: ${open}. See: baodan bills differences`;
    return { lines, errors, ...(open > 0 && { notes: [note] }) };
  },
};

export const paymentCommands = [listRefunds, settleRefund, reconcileBooks];
