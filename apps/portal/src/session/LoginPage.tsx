import { listOrders, type Role } from '@baodan/api-client';
import { getOverview } from '@baodan/api-client/internal/office';
import { Card, PageTitle, useServer } from '@baodan/ui/internal/shell';
import { useNavigate } from 'react-router';
import { Column } from '../shell/Column';
import { LoginForms } from './LoginForms';
import { startSession } from './session';
import { useText } from './texts';

const LISTS = { seller: '/sd', channel: '/order', holder: '/policyManage', operator: '/operator' };

export function LoginPage() {
  const [t, api, navigate] = [useText(), useServer(), useNavigate()];
  async function homeOf(role: Role) {
    if (role === 'holder') return LISTS.holder;
    // A channel that has sold nothing yet has come to set up.
    const sold = role === 'channel' ? await api(listOrders, {}).catch(() => undefined) : undefined;
    if (sold?.items.length === 0) return '/partner';
    // A back end that speaks only the specification has no overview.
    return api(getOverview, {}, { quiet: true }).then(
      () => '/office/overview',
      () => LISTS[role],
    );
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
