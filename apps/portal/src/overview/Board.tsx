import type { Overview } from '@baodan/api-client/internal/office';
import { Soft, space, Stack } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ByDay } from './ByDay';
import { Funnel } from './Funnel';
import { Headlines } from './Headlines';
import { Panel } from './Panel';
import { Channels, Products } from './Rankings';
import { useText } from './texts';
import { WaitingList } from './WaitingList';

const Pair = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 2.3fr) minmax(0, 1fr);
  gap: ${space(4)};

  @media (max-width: 900px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;

/** `start` is what to do about a month with no sales. */
export function Board({ overview, start }: { overview: Overview; start?: ReactNode }) {
  const t = useText();
  const { channels, funnel } = overview;
  const hasSales = channels.length > 0;
  return (
    <Stack>
      <Headlines {...overview} hasOthersSales={channels.some(({ statement }) => !statement)} />
      <Pair>
        {hasSales ? (
          <ByDay {...overview} />
        ) : (
          <Panel title={t('byDay')}>
            <Soft>{t('noSales')}</Soft>
            {start && <div>{start}</div>}
          </Panel>
        )}
        <WaitingList {...overview} />
      </Pair>
      {(hasSales || funnel.priced > 0) && (
        <Pair>
          <Channels {...overview} />
          <Funnel funnel={funnel} />
        </Pair>
      )}
      {hasSales && <Products {...overview} />}
    </Stack>
  );
}
