import { exportInsureds, exportOriginalPolicy, renewPolicy, type Policy } from '@baodan/api-client';
import { PolicyActions, Row, useProvingApi, useServer } from '@baodan/ui/internal/shell';
import { endorsePath, orderPath } from '../records/paths';
import { isRunning } from '../records/Status';
import { useIsStaff } from '../session/session';
import { ActionButton, follow } from '../shell/ActionButton';
import { DialogButton } from '../shell/DialogButton';
import { PageLink } from '../shell/PageLink';
import { RefundAccount } from './RefundAccount';
import { useText } from './texts';

/** All that can be done with a policy. */
export function Servicing({ policy, onChange }: { policy: Policy; onChange: () => void }) {
  const [t, isStaff] = [useText(), useIsStaff()];
  const { policyNo, policyId, state, family } = policy;
  const [api, codeDialog] = useProvingApi(useServer(), policyId);
  const offer = (name: 'renew' | 'original' | 'insureds', call: typeof renewPolicy) => (
    <ActionButton work={() => follow(api(call, { policyNo }))}>{t(name)}</ActionButton>
  );
  return (
    <>
      <PolicyActions {...{ api, policyNo, onChange }} />
      <Row>
        {policy.isEndorsable && isRunning(state) && (
          <PageLink to={endorsePath(policyNo)}>{t('endorse')}</PageLink>
        )}
        {isStaff &&
          family !== 'travel' &&
          (isRunning(state) || state === 'expired') &&
          offer('renew', renewPolicy)}
        {offer('original', exportOriginalPolicy)}
        {family !== 'group-property' && offer('insureds', exportInsureds)}
        <DialogButton label={t('account')}>
          {(close) => <RefundAccount {...{ api, policyNo }} onDone={close} />}
        </DialogButton>
        <PageLink to={orderPath(policyId)}>{t('order')}</PageLink>
      </Row>
      {codeDialog}
    </>
  );
}
