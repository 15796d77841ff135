import { listOrders, type Role } from '@baodan/api-client';
import { Card, PageTitle, useServer } from '@baodan/ui/internal/shell';
import { useNavigate } from 'react-router';
import { Column } from '../shell/Column';
import { LoginForms } from './LoginForms';
import { startSession } from './session';
import { useText } from './texts';

export function LoginPage() {
  const [t, api, navigate] = [useText(), useServer(), useNavigate()];
  /** A channel that has sold nothing yet has come to set up. */
  async function homeOf(role: Role) {
    if (role === 'holder') return '/policyManage';
    const sold = role === 'channel' ? await api(listOrders, {}).catch(() => undefined) : undefined;
    return sold?.items.length === 0 ? '/partner' : '/office/overview';
  }
  return (
    <Column $width={480}>
      <PageTitle>{t('title')}</PageTitle>
      <Card>
        <LoginForms
          onLogin={(login) => {
            startSession(login);
            void homeOf(login.role).then((home) => navigate(home));
          }}
        />
      </Card>
    </Column>
  );
}
