import type { Member } from '@baodan/api-client';
import { Button, Card, Row, Soft, Tick, Title } from '@baodan/ui/internal/shell';
import { Members } from '../policy/Members';
import { useText } from './texts';

interface LeaversProps {
  policyNo: string;
  on: string;
  value: Member[];
  onChange: (leavers: Member[]) => void;
}

/** Those who are covered on the day, to tick for leaving. */
export function Leavers({ policyNo, on, value, onChange }: LeaversProps) {
  const t = useText();
  const without = ({ memberId }: Member) => value.filter((other) => other.memberId !== memberId);
  const tick = (member: Member) => (
    <Tick
      type="checkbox"
      aria-label={t('leave', { name: member.name })}
      checked={without(member).length < value.length}
      onChange={({ target }) => onChange(target.checked ? [...value, member] : without(member))}
    />
  );
  return (
    <Card>
      <Title>{t('leavers')}</Title>
      {value.length > 0 && (
        <Row>
          <Soft>{t('leaving', { count: value.length })}</Soft>
          {value.map((member) => (
            <Button
              key={member.memberId}
              look="link"
              aria-label={t('keep', { name: member.name })}
              onClick={() => onChange(without(member))}
            >
              {member.name} ×
            </Button>
          ))}
        </Row>
      )}
      <Members {...{ policyNo, on }} first={[[t('leaves'), tick]]} />
    </Card>
  );
}
