import type { Overview } from '@baodan/api-client/internal/office';
import { Fold, lazyPart } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';
import { yuan } from '../shell/format';
import { Table, Whole } from '../shell/Table';
import { Panel } from './Panel';
import { useText } from './texts';

// The figures need not wait for the chart's library.
const DayChart = lazyPart(async () => (await import('./DayChart')).DayChart);

const Room = styled.div`
  position: relative;
  flex: 1 0 220px;

  > * {
    position: absolute;
    inset: 0;
  }
`;

export function ByDay({ days }: Pick<Overview, 'days'>) {
  const t = useText();
  return (
    <Panel title={t('byDay')} aside={t('weekends')}>
      <Room>
        <DayChart days={days} />
      </Room>
      <Fold title={t('asTable')}>
        <Table
          label={t('byDay')}
          rows={days}
          columns={[
            [t('day'), ({ day }) => <Whole>{day}</Whole>],
            [t('policies'), ({ policies }) => policies],
            [t('netPremium'), ({ netPremium }) => yuan(netPremium)],
            [t('refunds'), ({ refunds }) => yuan(refunds)],
            [t('commission'), ({ commission }) => yuan(commission)],
          ]}
        />
      </Fold>
    </Panel>
  );
}
