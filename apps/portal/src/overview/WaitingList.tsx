import type { Overview, Waiting } from '@baodan/api-client/internal/office';
import { Icon, NARROW, Soft, space, StatusTag, token } from '@baodan/ui/internal/shell';
import { CircleCheck } from 'lucide';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { whole } from './numbers';
import { Panel } from './Panel';
import { useText, useWaitingText } from './texts';

const LISTS: Record<Waiting['kind'], [path: string, tone: 'danger' | 'warn' | 'plain']> = {
  overdue: ['/office/jobs', 'danger'],
  jobs: ['/office/jobs', 'danger'],
  differences: ['/office/reconciliation', 'danger'],
  refunds: ['/operator?tab=refunds', 'warn'],
  claims: ['/operator?tab=claims', 'warn'],
  invoices: ['/operator?tab=invoices', 'warn'],
  certificates: ['/operator?tab=certificates', 'warn'],
  unpaid: ['/order?status=unpaid', 'warn'],
  unstamped: ['/order?status=awaiting-upload', 'warn'],
  unsettled: ['/office/statements', 'warn'],
  ending: ['/policyManage?status=expiring', 'plain'],
};

const Items = styled.ul`
  margin: 0 ${space(-2)};
  padding: 0;
  list-style: none;

  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: ${space(2)};
    min-height: 34px;
    padding-inline: ${space(2)};
    border-radius: ${token.radius};
    color: ${token.ink};
    text-decoration: none;

    ${NARROW} {
      min-height: 44px;
    }
  }

  a:hover {
    background: ${token.brandSoft};
  }
`;

const Clear = styled(Soft)`
  display: grid;
  flex: 1;
  gap: ${space(2)};
  place-content: center;
  justify-items: center;

  svg {
    color: ${token.good};
    font-size: ${token.fontSizeDisplay};
  }
`;

export function WaitingList({ waiting }: Pick<Overview, 'waiting'>) {
  const [t, nameOf] = [useText(), useWaitingText()];
  const open = waiting.filter(({ count }) => count > 0);
  return (
    <Panel title={t('waiting')}>
      {open.length === 0 ? (
        <Clear>
          <Icon of={CircleCheck} />
          {t('allClear')}
        </Clear>
      ) : (
        <Items>
          {open.map(({ kind, count, hasMore, month }) => {
            const [path, tone] = LISTS[kind];
            return (
              <li key={kind}>
                <Link to={month ? `${path}?month=${month}` : path}>
                  {nameOf(kind)}{' '}
                  <StatusTag $tone={tone}>
                    {whole(count)}
                    {hasMore && '+'}
                  </StatusTag>
                </Link>
              </li>
            );
          })}
        </Items>
      )}
    </Panel>
  );
}
