import type { HistoryEntry } from '@baodan/api-client';
import { Card, Title } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { endorsementPath } from '../records/paths';
import { formatMoment, yuan } from '../shell/format';
import { Table, Whole, withDetail } from '../shell/Table';
import { useText } from './texts';

export function History({ history }: { history: HistoryEntry[] }) {
  const t = useText();
  const describe = ({ event, about }: HistoryEntry) =>
    event === 'endorsed' && about ? (
      <Link to={endorsementPath(about)}>{t(event)}</Link>
    ) : (
      withDetail(t(event), about)
    );
  return (
    <Card>
      <Title>{t('history')}</Title>
      <Table
        label={t('history')}
        rows={history}
        columns={[
          [t('when'), ({ at }) => <Whole>{formatMoment(at)}</Whole>],
          [t('what'), describe],
          [t('amount'), ({ amount }) => amount !== undefined && yuan(amount)],
        ]}
      />
    </Card>
  );
}
