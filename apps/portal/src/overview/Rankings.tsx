import type { ChannelFigures, Overview, SalesFigures } from '@baodan/api-client/internal/office';
import { Button } from '@baodan/ui';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { statementPath } from '../records/paths';
import { yuan } from '../shell/format';
import { Table, type Columns } from '../shell/Table';
import { StatementState } from '../statements/StatementState';
import { whole } from './numbers';
import { Panel } from './Panel';
import { useText } from './texts';

const AT_FIRST = 6;

interface RankingProps<Row> {
  title: string;
  rows: Row[];
  name: [heading: string, cell: (row: Row) => ReactNode];
  more: Columns<Row>;
}

function Ranking<Row extends SalesFigures>({ title, rows, name, more }: RankingProps<Row>) {
  const t = useText();
  const [isWhole, setWhole] = useState(false);
  return (
    <Panel title={title}>
      <Table
        label={title}
        rows={isWhole ? rows : rows.slice(0, AT_FIRST)}
        columns={[
          name,
          [t('policies'), ({ policies }) => whole(policies)],
          [t('netPremium'), ({ netPremium }) => yuan(netPremium)],
          ...more,
        ]}
      />
      {rows.length > AT_FIRST && (
        <div>
          <Button look="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {t(isWhole ? 'showFewer' : 'showAll', { count: rows.length })}
          </Button>
        </div>
      )}
    </Panel>
  );
}

export function Channels({ channels, month }: Pick<Overview, 'channels' | 'month'>) {
  const t = useText();
  const isPayer = channels.some(({ payout }) => payout !== undefined);
  function nameOf({ party, name, statement }: ChannelFigures) {
    const text = party.startsWith('seller:') ? t('direct', { name }) : name;

    return statement ? <Link to={statementPath(month, party)}>{text}</Link> : text;
  }
  return (
    <Ranking
      title={t('channels')}
      rows={channels}
      name={[t('channel'), nameOf]}
      more={[
        [
          t(isPayer ? 'payout' : 'commission'),
          ({ statement, payout, commission }) => (statement ? yuan(payout ?? commission) : '–'),
        ],
        [t('statement'), ({ statement }) => statement && <StatementState {...statement} />],
      ]}
    />
  );
}

export function Products({ products }: Pick<Overview, 'products'>) {
  const t = useText();
  return (
    <Ranking
      title={t('products')}
      rows={products}
      name={[t('product'), ({ name }) => name]}
      more={[
        [t('refunds'), ({ refunds }) => yuan(refunds)],
        [t('commission'), ({ commission }) => yuan(commission)],
      ]}
    />
  );
}
