import { formatOrderNo } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { withDetail } from '../shell/Table';
import { orderPath, policyPath } from './paths';
import { useText } from './texts';

interface RecordLinkProps {
  policyId?: string | undefined;
  orderNo?: string | undefined;
  policyNo?: string | undefined;
}

/** Names what some money was for: its policy, or its order where there is none. */
export function RecordLink({ policyId, orderNo, policyNo }: RecordLinkProps) {
  const t = useText();
  if (!policyId || !orderNo) return null;
  const order = t('orderNamed', { orderNo: formatOrderNo(orderNo) });
  return policyNo ? (
    withDetail(<Link to={policyPath(policyNo)}>{policyNo}</Link>, order)
  ) : (
    <Link to={orderPath(policyId)}>{order}</Link>
  );
}
