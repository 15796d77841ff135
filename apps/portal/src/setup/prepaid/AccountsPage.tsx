import { getDirectory, listPrepaid, type PrepaidKind } from '@baodan/api-client/internal/office';
import { Card, Loaded, Stack, Tabs, useRequest } from '@baodan/ui/internal/shell';
import { Link, useSearchParams } from 'react-router';
import { DialogButton } from '../../shell/DialogButton';
import { yuan } from '../../shell/format';
import { pathWith } from '../../shell/page-url';
import { Pager } from '../../shell/Pager';
import { Table, Whole, withDetail } from '../../shell/Table';
import { usePageInAddress } from '../../shell/use-page-in-address';
import { OwnerLink } from '../OwnerLink';
import { Finder } from '../parts/Finder';
import { Heading } from '../parts/Heading';
import { Account } from './Account';
import { NewBalance, NewVoucher } from './forms';
import { useText } from './texts';
import { usePassword } from './use-password';

function Accounts({ kind, search }: { kind: PrepaidKind; search: string }) {
  const [t, paging, [password, showPassword]] = [useText(), usePageInAddress(), usePassword()];
  const answer = useRequest(listPrepaid, { kind, search, page: paging.page });
  const [isBalance, reload] = [kind === 'balance', answer.askAgain];
  const directory = useRequest(getDirectory, isBalance ? {} : undefined).value;
  return (
    <>
      <Finder label={t('find')}>
        <DialogButton label={t(isBalance ? 'open' : 'addVoucher')}>
          {(close) =>
            isBalance ? (
              <NewBalance
                reload={reload}
                onOpened={(...opened) => {
                  close();
                  showPassword(...opened);
                }}
              />
            ) : (
              <NewVoucher reload={reload} onAdded={close} />
            )
          }
        </DialogButton>
      </Finder>
      <Loaded answer={answer}>
        {({ items, hasMore }) => (
          <>
            <Table
              label={t(`${kind}s`)}
              rows={items}
              columns={[
                [
                  t(kind),
                  ({ account, isLocked }) =>
                    withDetail(
                      <Link to={pathWith('/office/accounts', { kind, account })}>{account}</Link>,
                      isLocked && t('locked'),
                    ),
                ],
                [t(isBalance ? 'whose' : 'payer'), ({ payer }) => payer],
                isBalance && [
                  t('owner'),
                  ({ sellerId, channelId }) =>
                    directory && (
                      <Stack $gap={0}>
                        <span>
                          <OwnerLink {...{ directory, sellerId }} />
                        </span>
                        <span>
                          <OwnerLink {...{ directory, channelId }} />
                        </span>
                      </Stack>
                    ),
                ],
                [t('available'), ({ available }) => <Whole>{yuan(available)}</Whole>],
              ]}
            />
            <Pager {...paging} hasMore={hasMore} />
          </>
        )}
      </Loaded>
      {password}
    </>
  );
}

export function AccountsPage() {
  const [t, [query, setQuery]] = [useText(), useSearchParams()];
  const [kind, account] = [
    query.get('kind') === 'voucher' ? 'voucher' : 'balance',
    query.get('account'),
  ] as const;
  if (account) return <Account key={kind + account} {...{ kind, account }} />;
  return (
    <>
      <Heading title={t('title')} />
      <Card>
        <Tabs
          label={t('title')}
          tabs={[
            ['balance', t('balances')],
            ['voucher', t('vouchers')],
          ]}
          value={kind}
          onChange={(chosen) => setQuery({ kind: chosen }, { replace: true })}
        >
          <Accounts key={kind} kind={kind} search={query.get('q') ?? ''} />
        </Tabs>
      </Card>
    </>
  );
}
