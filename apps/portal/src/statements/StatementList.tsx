import type { StatementHead } from '@baodan/api-client/internal/office';
import { Card, Soft, Title } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { statementPath } from '../records/paths';
import { yuan } from '../shell/format';
import { pathWith } from '../shell/page-url';
import { Table, withDetail } from '../shell/Table';
import { StatementState } from './StatementState';
import { useText } from './texts';

const KINDS = ['channel', 'seller', 'insurer'] as const;

/** A month's statements, with a table for each kind of party. */
export function StatementList({ statements }: { statements: StatementHead[] }) {
  const t = useText();
  if (statements.length === 0)
    return (
      <Card>
        <Soft role="status">{t('nothing')}</Soft>
      </Card>
    );
  return KINDS.map((kind) => {
    const rows = statements.filter(({ party }) => party.startsWith(`${kind}:`));
    const total = (figure: 'premium' | 'refunds' | 'commission' | 'owed') =>
      yuan(rows.reduce((fen, row) => fen + Math.round(row[figure] * 100), 0) / 100);
    return (
      rows.length > 0 && (
        <Card key={kind}>
          <Title>{t(kind)}</Title>
          <Table
            label={t(kind)}
            rows={rows}
            columns={[
              [
                t(kind),
                ({ month, party, name }) => <Link to={statementPath(month, party)}>{name}</Link>,
              ],
              [t('premium'), ({ premium }) => yuan(premium)],
              [t('refunds'), ({ refunds }) => yuan(refunds)],
              [
                t(kind === 'insurer' ? 'income' : 'commission'),
                ({ party, commission, unrated = 0 }) =>
                  withDetail(
                    yuan(commission),
                    unrated > 0 && (
                      <Link
                        to={pathWith('/office/commission', {
                          earner: kind === 'insurer' ? 'broker' : party,
                        })}
                      >
                        {t('unrated', { unrated })}
                      </Link>
                    ),
                  ),
              ],
              [t('owed'), ({ owed }) => yuan(owed)],
              [t('state'), (head) => <StatementState {...head} />],
            ]}
          />
          {rows.length > 1 && (
            <Soft>
              {t('total', {
                premium: total('premium'),
                refunds: total('refunds'),
                commission: total('commission'),
                owed: total('owed'),
              })}
            </Soft>
          )}
        </Card>
      )
    );
  });
}
