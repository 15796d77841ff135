import { Card, PageTitle } from '@baodan/ui/internal/shell';
import { useNavigate } from 'react-router';
import { Column } from '../shell/Column';
import { LoginForms } from './LoginForms';
import { startSession } from './session';
import { useText } from './texts';

const HOMES = { seller: '/sd', channel: '/order', holder: '/policyManage', operator: '/operator' };

export function LoginPage() {
  const [t, navigate] = [useText(), useNavigate()];
  return (
    <Column $width={480}>
      <PageTitle>{t('title')}</PageTitle>
      <Card>
        <LoginForms
          onLogin={(login) => {
            startSession(login);
            void navigate(HOMES[login.role]);
          }}
        />
      </Card>
    </Column>
  );
}
