import type { getDesk } from '@baodan/api-client';
import { certificatesToReview } from '../../intake/companies/review';
import { refundsToTransfer, slowRefunds } from '../../money/payments/refunds-by-transfer';
import { linkToFile } from '../../platform/files/store-file';
import type { Handler } from '../../platform/http/operation';
import { toYuan } from '../../platform/money';
import { countWaiting } from '../../policies/claims/describe-claim';
import { requestedInvoices } from '../../policies/invoices/request-invoice';
import { allChannels } from '../../sellers/channels/channels';
import { latestContactRequests } from '../../sellers/channels/contact-requests';
import { allSellers } from '../../sellers/channels/sellers';
import { allUsers, viewerFor } from '../../sellers/logins/users';
import type { Context } from '../context';
import { latestExports } from '../exports/log';
import { countOpenDifferences } from '../reconciliation/open-differences';

const MOST = 200;

const dated = <Row extends { createdAt: Date }>(row: Row) => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
});

const describeRefund = ({
  refund,
  orderNo,
  policyNo,
  holder,
  account,
  gateway,
  tradeNo,
}: Awaited<ReturnType<typeof refundsToTransfer>>[number]) => ({
  refundId: refund.id,
  policyId: refund.orderId,
  orderNo,
  policyNo: policyNo ?? undefined,
  amount: toYuan(refund.amountFen),
  holderName: holder.name,
  mobile: holder.mobile,
  account: account ?? undefined,
  gateway: gateway ?? undefined,
  tradeNo: tradeNo ?? undefined,
  trouble: refund.trouble ?? undefined,
  createdAt: refund.createdAt.toISOString(),
});

export const describeDesk: Handler<Context, typeof getDesk> = async (context) => {
  const { db } = context;
  const requested = await requestedInvoices(db).limit(MOST);
  const submitted = await certificatesToReview(db, MOST);
  const owed = await refundsToTransfer(db, MOST);
  return {
    invoices: requested.map(({ invoice, policyNo }) => ({
      ...invoice.request,
      invoiceId: invoice.id,
      policyNo,
      amount: toYuan(invoice.amountFen),
    })),
    certificates: submitted.map(({ id, name, idNumber, photo }) => ({
      id,
      name,
      idNumber,
      photoUrl: photo ? linkToFile(context, photo) : undefined,
    })),
    refunds: owed.map(describeRefund),
    slowRefunds: (await slowRefunds(context, MOST)).map(describeRefund),
    claimsWaiting: await countWaiting(db),
    differencesWaiting: await countOpenDifferences(db),
    contacts: (await latestContactRequests(db, MOST)).map(dated),
    sellers: (await allSellers(db)).map(({ id, name, products }) => ({
      sellerId: id,
      name,
      products,
    })),
    channels: (await allChannels(db)).map(({ id, name }) => ({ channelId: id, name })),
    users: (await allUsers(db)).map((user) => ({
      loginName: user.loginName,
      role: viewerFor(user).role,
      isDisabled: user.isDisabled,
    })),
    exports: (await latestExports(db, MOST)).map(dated),
  };
};
