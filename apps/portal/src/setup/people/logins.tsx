import { disableLogin, resetLogin } from '@baodan/api-client';
import {
  createLogin,
  enableLogin,
  resetSecondFactor,
  type ListedLogin,
} from '@baodan/api-client/internal/office';
import { SelectField, TextField } from '@baodan/ui';
import { ActionForm, Note, RadioRow, Row, StatusTag, useServer } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { useSession } from '../../session/session';
import { ConfirmButton } from '../../shell/ConfirmButton';
import { DialogButton } from '../../shell/DialogButton';
import { withDetail } from '../../shell/Table';
import { useEdits } from '../../shell/use-edits';
import { channelOptions, sellerOptions, type DirectoryProps } from '../directory';
import { OwnerLink } from '../OwnerLink';
import { Finder, FoundTable } from '../parts/Finder';
import { useSecrets } from '../parts/SecretDialog';
import { useText } from '../texts';

const ROLES = ['seller', 'channel', 'operator'] as const;
const BLANK = {
  loginName: '',
  role: 'seller' as (typeof ROLES)[number],
  sellerId: '',
  channelId: '',
};

type PasswordProps = DirectoryProps & { onPassword: (loginName: string, password: string) => void };

function NewLogin({ directory, reload, onPassword }: PasswordProps) {
  const [t, api, form] = [useText(), useServer(), useEdits(BLANK)];
  const { loginName, role, sellerId, channelId } = form.value;
  const owner = { seller: { sellerId }, channel: { channelId }, operator: {} }[role];
  const add = async () =>
    onPassword(loginName, await api(createLogin, { loginName, role, ...owner }).finally(reload));
  return (
    <ActionForm action={t('addLogin')} onSubmit={add}>
      <TextField
        label={t('login')}
        hint={t('idHint')}
        autoCapitalize="none"
        maxLength={64}
        {...form.bind('loginName')}
      />
      <RadioRow
        label={t('role')}
        choices={ROLES.map((one) => [one, t(one)])}
        {...form.bind('role')}
      />
      {role === 'seller' && (
        <SelectField
          label={t('seller')}
          options={sellerOptions(directory)}
          {...form.bind('sellerId')}
        />
      )}
      {role === 'channel' && (
        <SelectField
          label={t('channel')}
          options={channelOptions(directory)}
          {...form.bind('channelId')}
        />
      )}
      {role === 'operator' && <Note $tone="warn">{t('operatorHint')}</Note>}
    </ActionForm>
  );
}

function Actions({ login, reload, onPassword }: PasswordProps & { login: ListedLogin }) {
  const [t, api, { identity }] = [useText(), useServer(), useSession()];
  const { loginName, isDisabled, hasSecondFactor } = login;
  if (identity?.name === loginName) return <Link to="/office/me">{t('you')}</Link>;
  const button = (
    name: 'reset' | 'enable' | 'disable' | 'resetFactor',
    work: () => Promise<unknown>,
  ) => (
    <ConfirmButton look="link" label={t(name)} work={() => work().finally(reload)}>
      {t(`${name}Lead`, { loginName })}
    </ConfirmButton>
  );
  // Each is its own button, so that a dialog left open by a lost reply never turns into its opposite.
  return (
    <Row>
      {button('reset', async () => onPassword(loginName, await api(resetLogin, { loginName })))}
      {isDisabled && button('enable', () => api(enableLogin, { loginName }))}
      {!isDisabled && button('disable', () => api(disableLogin, { loginName }))}
      {hasSecondFactor && button('resetFactor', () => api(resetSecondFactor, { loginName }))}
    </Row>
  );
}

export function Logins(props: DirectoryProps) {
  const [t, [secrets, show], { directory }] = [useText(), useSecrets(), props];
  const onPassword = (loginName: string, password: string) =>
    show({ title: t('passwordOf', { loginName }), secrets: [[t('password'), password]] });
  return (
    <>
      <Finder label={t('findLogin')}>
        <DialogButton label={t('addLogin')}>
          {(close) => (
            <NewLogin
              {...props}
              onPassword={(...given) => {
                close();
                onPassword(...given);
              }}
            />
          )}
        </DialogButton>
      </Finder>
      <FoundTable
        label={t('logins')}
        rows={directory.logins}
        wordsOf={({ loginName, role, sellerId, channelId }) => [
          loginName,
          t(role),
          sellerId,
          channelId,
        ]}
        columns={[
          [t('login'), ({ loginName }) => loginName],
          [
            t('role'),
            ({ role, sellerId, channelId }) =>
              withDetail(t(role), <OwnerLink {...{ directory, sellerId, channelId }} />),
          ],
          [
            t('state'),
            ({ isDisabled, hasSecondFactor }) => (
              <Row>
                <StatusTag $tone={isDisabled ? 'plain' : 'good'}>
                  {t(isDisabled ? 'disabled' : 'active')}
                </StatusTag>
                {hasSecondFactor && (
                  <StatusTag $tone="good" $hollow>
                    {t('twoStep')}
                  </StatusTag>
                )}
              </Row>
            ),
          ],
          [
            t('action'),
            (login) => <Actions key={login.loginName} {...props} {...{ login, onPassword }} />,
          ],
        ]}
      />
      {secrets}
    </>
  );
}
