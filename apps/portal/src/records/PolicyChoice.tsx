import type { ListedRecord } from '@baodan/api-client';
import { Button, Checkbox } from '@baodan/ui';
import { Row, Soft } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { RecordTable } from './RecordTable';
import { useText } from './texts';
import { ZipExport } from './ZipExport';

/** A page of policies to tick for a zip. What is ticked stays so on other pages. */
export function PolicyChoice({ records }: { records: ListedRecord[] }) {
  const t = useText();
  const [chosen, setChosen] = useState<string[]>([]);
  const choose = (more: string[]) => setChosen([...new Set([...chosen, ...more])]);
  const tick = ({ policyNo = '' }: ListedRecord) => (
    <Checkbox
      aria-label={t('chooseOne', { policyNo })}
      checked={chosen.includes(policyNo)}
      onChange={(isChecked) =>
        isChecked ? choose([policyNo]) : setChosen(chosen.filter((other) => other !== policyNo))
      }
    />
  );
  return (
    <>
      <RecordTable kind="policies" records={records} tick={tick} />
      {records.length > 0 && (
        <Row>
          <Button
            look="link"
            onClick={() => choose(records.flatMap(({ policyNo }) => policyNo ?? []))}
          >
            {t('chooseAll')}
          </Button>
          <Soft>{t('chosen', { count: chosen.length })}</Soft>
        </Row>
      )}
      {chosen.length > 0 && <ZipExport policyNos={chosen} />}
    </>
  );
}
