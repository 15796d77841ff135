import {
  getPaymentStatus,
  getPayMethods,
  noticePayment,
  payByVoucher,
  payFromBalance,
  PAYMENT_POLLING,
  poll,
  startPayment,
  type OrderDetails,
} from '@baodan/api-client';
import { Payment, type PaymentProps } from '@baodan/ui';
import { Loaded, useCall, useServer, useSettings } from '@baodan/ui/internal/shell';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { endorsedPath } from '../records/paths';

/** For as long as the page is open. */
const WATCHING = { ...PAYMENT_POLLING, tries: Infinity };

export function PayForChange({ endorsement }: { endorsement: OrderDetails }) {
  const [api, navigate] = [useServer(), useNavigate()];
  const { client, language } = useSettings();
  const { policyId, productCode, totalPremium } = endorsement;
  const methods = useCall(getPayMethods, { productCode });
  const watch = useRef<AbortController>(undefined);
  useEffect(() => () => watch.current?.abort(), []);
  if (!client) return null;

  const pay: PaymentProps['pay'] = async ({ payMethod, voucherNumber, account, password = '' }) => {
    const started = await (voucherNumber
      ? api(payByVoucher, { policyId, evidenceNum: voucherNumber })
      : account
        ? api(payFromBalance, { policyId, account, password })
        : api(startPayment, { policyId, payMethod }));
    watch.current?.abort();
    const { signal } = (watch.current = new AbortController());
    const ask = () =>
      client.send(getPaymentStatus, { policyId }, { language, signal, quiet: true });
    // The status is watched whatever comes of telling the server.
    const check = () => void api(noticePayment, { policyId }).catch(() => undefined);
    return { ...started, check, paid: poll(ask, WATCHING, signal) };
  };
  return (
    <Loaded answer={methods}>
      {(all) => (
        <Payment
          methods={all}
          amount={totalPremium}
          pay={pay}
          onPaid={() => void navigate(endorsedPath(policyId))}
        />
      )}
    </Loaded>
  );
}
