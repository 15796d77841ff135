import {
  adjustPrice,
  cancelApplication,
  checkCancellable,
  deleteOrder,
  exportOrderPdf,
  reopenOrder,
  type OrderDetails,
} from '@baodan/api-client';
import {
  ActionForm,
  Loaded,
  Note,
  Row,
  TextField,
  useCall,
  useServer,
  type Api,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { policyPath } from '../records/paths';
import { useIsStaff } from '../session/session';
import { ActionButton, follow } from '../shell/ActionButton';
import { ConfirmButton } from '../shell/ConfirmButton';
import { DialogButton } from '../shell/DialogButton';
import { pathWith } from '../shell/page-url';
import { PageLink } from '../shell/PageLink';
import { useIsBulk } from '../config';
import { useText } from './texts';

interface OrderActionsProps {
  api: Api;
  order: OrderDetails;
  onChange: () => void;
}

/** The gateways are asked first, in case it has been paid after all. */
function Withdrawal({ api, order: { policyId }, onChange }: OrderActionsProps) {
  const t = useText();
  return (
    <Loaded answer={useCall(checkCancellable, { policyId })}>
      {({ isCancellable, reason }) =>
        isCancellable ? (
          <ActionForm
            action={t('withdrawNow')}
            onSubmit={() => api(cancelApplication, { policyId }).then(onChange)}
          >
            {t('withdrawLead')}
          </ActionForm>
        ) : (
          <Note $tone="warn" role="alert">
            {reason}
          </Note>
        )
      }
    </Loaded>
  );
}

function Adjustment({
  order: { policyId, revision, priceBand },
  onChange,
}: Omit<OrderActionsProps, 'api'>) {
  const [t, api] = [useText(), useServer()];
  const [percent, setPercent] = useState(String(priceBand?.percent));
  const adjust = () =>
    api(adjustPrice, { policyId, revision, percent: Number.parseFloat(percent) || 0 });
  return (
    <ConfirmButton label={t('adjust')} work={() => adjust().then(onChange)}>
      <TextField
        label={t('percent')}
        hint={t('band', priceBand)}
        inputMode="decimal"
        value={percent}
        onChange={setPercent}
      />
    </ConfirmButton>
  );
}

/** What can be done with an order, as far as its status allows. */
export function OrderActions(props: OrderActionsProps) {
  const [t, navigate, isStaff] = [useText(), useNavigate(), useIsStaff()];
  const { api, order } = props;
  const { policyId, policyNo, status, kind, family } = order;
  const isBulk = useIsBulk(order.productCode);
  const isQuotation = status === 'draft';
  const isUnpaid = ['underwriting', 'awaiting-upload', 'unpaid'].includes(status);
  const pdf =
    kind === 'endorsement'
      ? status === 'issued' && 'endorsementPdf'
      : family === 'corporate-health'
        ? 'proposalPdf'
        : (isQuotation || isUnpaid) && 'quotationPdf';
  const remove = () =>
    api(deleteOrder, { policyId }).then(() => navigate(isQuotation ? '/priceManage' : '/order'));
  return (
    <Row>
      {kind === 'new' && (isQuotation || isUnpaid) && (
        <ActionButton look="primary" work={() => follow(api(reopenOrder, { policyId }))}>
          {t(isQuotation ? 'toOrder' : 'carryOn')}
        </ActionButton>
      )}
      {policyNo && (
        <PageLink to={isBulk ? pathWith('/batch-result', { policyId }) : policyPath(policyNo)}>
          {t(isBulk ? 'policies' : 'policy')}
        </PageLink>
      )}
      {pdf && (
        <ActionButton work={() => follow(api(exportOrderPdf, { policyId }))}>{t(pdf)}</ActionButton>
      )}
      {order.priceBand && <Adjustment {...props} />}
      {isUnpaid && (
        <DialogButton label={t('withdraw')}>{() => <Withdrawal {...props} />}</DialogButton>
      )}
      {isStaff && ['draft', 'declined', 'closed'].includes(status) && (
        <ConfirmButton label={t('delete')} work={remove}>
          {t('deleteLead')}
        </ConfirmButton>
      )}
    </Row>
  );
}
