import * as calls from '@baodan/api-client/internal/office';
import { TextField } from '@baodan/ui';
import {
  Card,
  Price,
  Row,
  Spread,
  StatusTag,
  Title,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { orderPath } from '../../records/paths';
import { ConfirmButton } from '../../shell/ConfirmButton';
import { formatMoment, yuan } from '../../shell/format';
import { Pager } from '../../shell/Pager';
import { Table, Whole } from '../../shell/Table';
import { useEdits } from '../../shell/use-edits';
import { usePageInAddress } from '../../shell/use-page-in-address';
import { Heading } from '../parts/Heading';
import { SaveForm } from '../parts/SaveForm';
import { StaysLoaded } from '../parts/StaysLoaded';
import { BalanceFields, TransferButton } from './forms';
import { useText } from './texts';
import { usePassword } from './use-password';

interface PartProps {
  of: calls.PrepaidAccount;
  reload: () => void;
}

function Money({ of, reload }: PartProps) {
  const [t, api, [password, showPassword]] = [useText(), useServer(), usePassword()];
  const { account } = of;
  const reset = async () =>
    showPassword(account, await api(calls.resetBalancePassword, { account }).finally(reload));
  return (
    <Card>
      <Spread>
        <Title>{t('available')}</Title>
        <Price yuan={of.available} />
      </Spread>
      <Row>
        {of.kind === 'balance' && <TransferButton way="topUp" {...{ of, reload }} />}
        <TransferButton way="withdraw" {...{ of, reload }} />
        {of.kind === 'balance' && (
          <ConfirmButton label={t('reset')} work={reset}>
            {t('resetLead', { account })}
          </ConfirmButton>
        )}
        {of.isLocked && <StatusTag $tone="warn">{t('locked')}</StatusTag>}
      </Row>
      {password}
    </Card>
  );
}

function Settings({ of: { kind, account, payer, sellerId, channelId }, reload }: PartProps) {
  const [t, api] = [useText(), useServer()];
  const form = useEdits({ account, payer, sellerId: sellerId ?? '', channelId: channelId ?? '' });
  const save = () =>
    kind === 'balance'
      ? api(calls.updateBalance, { ...form.edits, account })
      : api(calls.updateVoucher, { account, payer: form.value.payer });
  return (
    <Card>
      <Title>{t('settings')}</Title>
      <SaveForm save={() => save().then(reload)}>
        {kind === 'balance' ? (
          <BalanceFields form={form} />
        ) : (
          <TextField
            label={t('payer')}
            hint={t('payerHint')}
            maxLength={100}
            {...form.bind('payer')}
          />
        )}
      </SaveForm>
    </Card>
  );
}

export function Account({ kind, account }: calls.PrepaidKey) {
  const [t, paging] = [useText(), usePageInAddress()];
  const answer = useRequest(calls.getPrepaid, { kind, account, page: paging.page });
  const reload = answer.askAgain;
  return (
    <>
      <Heading
        title={answer.value?.payer ?? account}
        lead={`${t(kind)} ${account}`}
        list={`/office/accounts?kind=${kind}`}
      />
      <StaysLoaded answer={answer}>
        {({ rows, ...of }) => (
          <>
            <Money {...{ of, reload }} />
            <Card>
              <Title>{t('rows')}</Title>
              <Table
                label={t('rows')}
                rows={rows.items}
                columns={[
                  [t('when'), ({ at }) => <Whole>{formatMoment(at)}</Whole>],
                  [
                    t('cause'),
                    ({ cause, amount }) =>
                      t(cause === 'transfer' && amount < 0 ? 'transferOut' : cause),
                  ],
                  [
                    t('number'),
                    ({ reference, policyId }) =>
                      policyId ? <Link to={orderPath(policyId)}>{reference}</Link> : reference,
                  ],
                  [t('amount'), ({ amount }) => <Whole>{yuan(amount)}</Whole>],
                ]}
              />
              <Pager {...paging} hasMore={rows.hasMore} />
            </Card>
            <Settings {...{ of, reload }} />
          </>
        )}
      </StaysLoaded>
    </>
  );
}
