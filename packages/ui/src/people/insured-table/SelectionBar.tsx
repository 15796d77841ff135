import { checkSelection } from '@baodan/validators';
import { useState } from 'react';
import { useWording } from '../../base/language/use-wording';
import { Button } from '../../controls/Button';
import { ErrorText } from '../../controls/ErrorText';
import { Row, Soft } from '../../controls/layout';
import { useText } from './texts';
import type { Table } from './useTable';

/** What can be done to the selected people, and undo. */
export function SelectionBar({
  table,
  onChooseOccupation,
}: {
  table: Table;
  onChooseOccupation: () => void;
}) {
  const t = useText();
  const say = useWording();
  const { selected } = table;
  const [refusedFor, setRefusedFor] = useState<unknown>();
  const problem = checkSelection(selected.size);
  return (
    <Row>
      <Button onClick={() => (problem ? setRefusedFor(selected) : table.remove(selected))}>
        {t('removeSelected')}
      </Button>
      {table.rules.occupations && !problem && (
        <Button onClick={onChooseOccupation}>{t('setOccupation')}</Button>
      )}
      <Button look="link" disabled={table.done.length === 0} onClick={() => table.undo()}>
        {t('undoLast')}
      </Button>
      <Soft role="status">{!problem && t('selected', { count: selected.size })}</Soft>
      {problem && refusedFor === selected && <ErrorText>{say.problem(problem)}</ErrorText>}
    </Row>
  );
}
