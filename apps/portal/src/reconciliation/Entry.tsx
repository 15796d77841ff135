import type { BillEntry } from '@baodan/api-client/internal/office';
import { Small } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { orderPath } from '../records/paths';
import { useText } from './texts';

const Reference = styled(Small)`
  overflow-wrap: anywhere;
`;

/** The numbers by which a line is found in the provider's console. */
export function References({ paymentId, refundId, tradeNo }: BillEntry) {
  const t = useText();
  return (
    <>
      <Reference>{t('ourNo', { number: refundId ?? paymentId })}</Reference>
      {tradeNo && <Reference>{t('tradeNo', { number: tradeNo })}</Reference>}
    </>
  );
}

export const orderLink = ({ orderId, orderNo }: BillEntry) =>
  orderId && <Link to={orderPath(orderId)}>{orderNo}</Link>;
