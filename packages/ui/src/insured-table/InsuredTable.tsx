import { isSchengenTrip } from '@baodan/validators';
import { useId, useState } from 'react';
import { Button } from '../controls/Button';
import { Card, Soft, Spread, Title } from '../controls/layout';
import { Note } from '../controls/Note';
import { insuredProblems } from '../order/blockers';
import {
  ageDate,
  bandOf,
  EMPTY_DRAFT,
  isHolder,
  newInsured,
  effectiveRows,
  type InsuredRow,
} from '../order/draft';
import {
  useDraftSlice,
  useRules,
  useSaleState,
  type RulesProps,
  type ValueProps,
} from '../order/use-sale';
import { Surface, type SurfaceProps } from '../theme/Surface';
import { InsuredCard } from './InsuredCard';
import { useText } from './texts';

export type InsuredTableProps = ValueProps<InsuredRow[]> & RulesProps & SurfaceProps;

/** The people to be insured. */
export function InsuredTable({ className, ref, ...props }: InsuredTableProps) {
  const t = useText();
  const titleId = useId();
  const rules = useRules(props);
  const [rows, setRows] = useDraftSlice('insured', props);
  const holder = useSaleState(({ draft }) => draft.holder);
  const cover = useSaleState(({ draft }) => draft.cover) ?? EMPTY_DRAFT.cover;
  const [removed, setRemoved] = useState<{ at: number; row: InsuredRow }>();
  const problems = insuredProblems({ insured: rows, holder, cover }, rules);
  const hasRoom = rows.length < rules.maxInsured;

  function remove(at: number) {
    const row = rows[at];
    setRemoved(row && { at, row });
    setRows(rows.toSpliced(at, 1));
  }

  function undo({ at, row }: NonNullable<typeof removed>) {
    setRemoved(undefined);
    setRows(rows.toSpliced(at, 0, row));
  }

  return (
    <Surface className={className} ref={ref}>
      <Card role="group" aria-labelledby={titleId}>
        <Spread>
          <Title id={titleId}>{t('title')}</Title>
          <Soft>{t('people', { count: rows.length })}</Soft>
        </Spread>
        {rows.length === 0 && <Soft>{t('empty')}</Soft>}
        {effectiveRows(rows, holder).map((person, at) => (
          <InsuredCard
            key={person.key}
            at={at}
            person={person}
            problems={problems[at] ?? {}}
            limits={rules}
            bandName={bandOf(person, rules.ageBands, ageDate(cover, rules.today))?.name}
            needsPassport={isSchengenTrip(cover.destinations)}
            followsHolder={Boolean(holder) && isHolder(person)}
            selfIsTaken={!isHolder(person) && rows.some(isHolder)}
            onChange={(changes) =>
              setRows(rows.map((row, i) => (i === at ? { ...row, ...changes } : row)))
            }
            onRemove={() => remove(at)}
          />
        ))}
        {removed && hasRoom && (
          <Note $tone="good" role="status">
            <Spread>
              {t('removed')}
              <Button key={removed.row.key} look="link" autoFocus onClick={() => undo(removed)}>
                {t('undo')}
              </Button>
            </Spread>
          </Note>
        )}
        <div>
          <Button disabled={!hasRoom} onClick={() => setRows([...rows, newInsured()])}>
            {t('add')}
          </Button>
        </div>
      </Card>
    </Surface>
  );
}
