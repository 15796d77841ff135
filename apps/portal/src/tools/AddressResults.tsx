import type { ResolvedAddress } from '@baodan/api-client';
import { Button } from '@baodan/ui';
import { Icon, Note, Row, saveFile, Soft } from '@baodan/ui/internal/shell';
import { Check, Copy, Download } from 'lucide';
import { useState } from 'react';
import { ActionButton } from '../shell/ActionButton';
import { Table, type Columns } from '../shell/Table';
import { useCopy } from '../shell/use-copy';
import { pasteable } from './pasteable';
import { useText } from './texts';

const MOST_SHOWN = 2_000;

const FIELDS = [
  ['text', ({ text }) => text],
  ['province', ({ province }) => province?.name],
  ['city', ({ city }) => city?.name],
  ['district', ({ district }) => district?.name],
  ['code', ({ province, city, district }) => (district ?? city ?? province)?.code],
  ['detail', ({ detail }) => detail],
] as const satisfies [string, (address: ResolvedAddress) => string | undefined][];

export function AddressResults({
  rows,
  workbook,
}: {
  rows: ResolvedAddress[];
  workbook: () => Promise<File>;
}) {
  const t = useText();
  const [isSifted, sift] = useState(false);
  const doubtful = rows.filter(({ status }) => status !== 'resolved');
  const shown = isSifted && doubtful.length > 0 ? doubtful : rows;
  const { copy, isCopied } = useCopy(
    pasteable([
      [...FIELDS.map(([name]) => t(name)), t('status')],
      ...shown.map((row) => [...FIELDS.map(([, of]) => of(row)), row.note ?? t('resolved')]),
    ]),
  );
  const columns: Columns<ResolvedAddress> = FIELDS.map(([name, of]) => [t(name), of]);
  return (
    <>
      <Row>
        <Soft role="status">{t('summary', { total: rows.length, count: doubtful.length })}</Soft>
        {doubtful.length > 0 && (
          <Button look="link" onClick={() => sift(!isSifted)}>
            {t(isSifted ? 'showAll' : 'onlyDoubtful')}
          </Button>
        )}
      </Row>
      <Row>
        <Button onClick={copy}>
          <Icon of={Copy} />
          {t('copy')}
        </Button>
        <ActionButton work={() => workbook().then(saveFile)}>
          <Icon of={Download} />
          {t('download')}
        </ActionButton>
        <Soft aria-live="polite">
          {isCopied !== undefined && t(isCopied ? 'copied' : 'notCopied', { count: shown.length })}
        </Soft>
      </Row>
      <Table
        label={t('results')}
        rows={shown.slice(0, MOST_SHOWN)}
        columns={[
          ...columns,
          [
            t('status'),
            ({ note }) =>
              note ? (
                <Note $tone="warn">{note}</Note>
              ) : (
                <>
                  <Icon of={Check} /> {t('resolved')}
                </>
              ),
          ],
        ]}
      />
      {shown.length > MOST_SHOWN && <Soft>{t('firstOnly', { count: MOST_SHOWN })}</Soft>}
    </>
  );
}
