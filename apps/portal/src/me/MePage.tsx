import { Card, Title } from '@baodan/ui/internal/shell';
import { useSession } from '../session/session';
import { Heading } from '../setup/parts/Heading';
import { Column } from '../shell/Column';
import { PasswordForm } from './PasswordForm';
import { SecondFactor } from './SecondFactor';
import { useText } from './texts';

export function MePage() {
  const [t, { identity }] = [useText(), useSession()];
  return (
    <Column $width={560}>
      <Heading title={t('title')} lead={identity?.name} />
      <Card>
        <Title>{t('change')}</Title>
        <PasswordForm />
      </Card>
      {identity?.role === 'operator' && (
        <Card>
          <SecondFactor />
        </Card>
      )}
    </Column>
  );
}
