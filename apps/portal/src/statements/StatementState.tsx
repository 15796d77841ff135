import type { StatementHead } from '@baodan/api-client/internal/office';
import { StatusTag } from '@baodan/ui/internal/shell';
import { useText } from './texts';

const TONES = { open: 'plain', nothingOwed: 'plain', closed: 'warn', settled: 'good' } as const;

export function StatementState({ state, owed }: Pick<StatementHead, 'state' | 'owed'>) {
  const shown = state === 'closed' && owed === 0 ? 'nothingOwed' : state;
  return (
    <StatusTag $tone={TONES[shown]} $hollow={shown === 'open'}>
      {useText()(shown)}
    </StatusTag>
  );
}
