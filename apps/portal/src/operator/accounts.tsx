import { disableLogin, grantProducts, resetLogin, type Desk } from '@baodan/api-client';
import { Note, Row, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { ConfirmButton } from '../shell/ConfirmButton';
import { LinesField } from '../shell/LinesField';
import { Table, withDetail } from '../shell/Table';
import type { TabProps } from './tab';
import { useText } from './texts';

// Who may log in, and what they may sell.

function Grant({ seller, onDone }: { seller: Desk['sellers'][number]; onDone: () => void }) {
  const [t, api] = [useText(), useServer()];
  const [text, setText] = useState(seller.products?.join('\n') ?? '');
  const grant = () =>
    api(grantProducts, {
      sellerId: seller.sellerId,
      products: text.match(/[^\s,，]+/g) ?? undefined,
    });
  return (
    <ConfirmButton label={t('grant')} work={() => grant().then(onDone)}>
      <LinesField label={seller.name} hint={t('codesHint')} value={text} onChange={setText} />
    </ConfirmButton>
  );
}

export function Sellers({ desk, onDone }: TabProps) {
  const t = useText();
  return (
    <Table
      label={t('sellers')}
      rows={desk.sellers}
      columns={[
        [t('seller'), ({ name, sellerId }) => withDetail(name, sellerId)],
        [t('products'), ({ products }) => products?.join(', ') ?? t('everything')],
        [t('action'), (seller) => <Grant key={seller.sellerId} {...{ seller, onDone }} />],
      ]}
    />
  );
}

export function Users({ desk, onDone }: TabProps) {
  const [t, api] = [useText(), useServer()];
  const [given, setGiven] = useState<{ loginName: string; password: string }>();
  async function reset(loginName: string) {
    setGiven({ loginName, password: await api(resetLogin, { loginName }) });
    onDone();
  }
  return (
    <>
      {given && (
        <Note $tone="good" role="status">
          {t('password', { loginName: given.loginName })} <code>{given.password}</code>
        </Note>
      )}
      <Table
        label={t('users')}
        rows={desk.users}
        columns={[
          [
            t('login'),
            ({ loginName, isDisabled }) => withDetail(loginName, isDisabled && t('disabled')),
          ],
          [t('role'), ({ role }) => t(role)],
          [
            t('action'),
            ({ loginName, isDisabled }) => (
              <Row key={loginName}>
                <ConfirmButton label={t('reset')} work={() => reset(loginName)}>
                  {t('resetLead', { loginName })}
                </ConfirmButton>
                {!isDisabled && (
                  <ConfirmButton
                    label={t('disable')}
                    work={() => api(disableLogin, { loginName }).then(onDone)}
                  >
                    {t('disableLead', { loginName })}
                  </ConfirmButton>
                )}
              </Row>
            ),
          ],
        ]}
      />
    </>
  );
}
