import type { Problem } from '@baodan/validators';
import { LIST_COLUMNS, type Column } from '@baodan/validators/lists';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useWording } from '../../base/language/use-wording';
import { token } from '../../base/theme/tokens';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { ErrorText } from '../../controls/ErrorText';
import { controlBox } from '../../controls/Field';
import { PlainTable } from '../../controls/PlainTable';
import { Row, Soft } from '../../controls/layout';
import { useText as useLabels } from '../../fields/person/texts';
import type { ReadList } from './read-file';
import { useText } from './texts';

const Meaning = styled.select`
  ${controlBox}
  min-width: 128px;
  padding-inline: 8px;
  font-size: ${token.fontSize};

  &[data-unsure='true'] {
    border-color: ${token.warn};
    background: ${token.warnSoft};
  }
`;

const Sample = styled.td`
  max-width: 220px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

interface ColumnsDialogProps {
  list: ReadList;
  problem: Problem | undefined;
  isReading: boolean;
  onRead: (columns: (Column | null)[]) => void;
  onClose: () => void;
}

/** Lets a person say what each column holds. Those that the reader was unsure of start unchosen. */
export function ColumnsDialog({ list, problem, isReading, onRead, onClose }: ColumnsDialogProps) {
  const [t, label] = [useText(), useLabels()];
  const say = useWording();
  const [{ preview = [], problem: doubt, columns: found }] = useState(list);
  const unsure = String(doubt?.params?.columns)
    .split(', ')
    .map((number) => Number(number) - 1);
  const length = Math.max(found.length, ...preview.map((cells) => cells.length));
  const [columns, setColumns] = useState(() =>
    Array.from({ length }, (_, at) => (unsure.includes(at) ? null : (found[at] ?? null))),
  );
  const [hasTried, setTried] = useState(false);
  const has = (...some: Column[]) => some.some((column) => columns.includes(column));
  const isEnough = has('name', 'surname', 'pinyin') && has('idNumber', 'passportNumber');

  const nameOf = (column: Column) =>
    column === 'surname' ||
    column === 'givenName' ||
    column === 'middleName' ||
    column === 'occupationCode' ||
    column === 'occupationName'
      ? t(column)
      : label(column);

  function read() {
    if (!doubt && columns.every((column, at) => column === (found[at] ?? null))) onClose();
    else if (isEnough) onRead(columns);
    else setTried(true);
  }

  function choose(at: number, name: string) {
    const chosen = LIST_COLUMNS.find((column) => column === name) ?? null;
    setColumns(
      columns.map((column, other) => (other === at ? chosen : column === chosen ? null : column)),
    );
  }

  return (
    <Dialog title={t('columns')} width={1000} onClose={onClose}>
      <Soft>{t(doubt ? 'columnsUnsure' : 'columnsLead')}</Soft>
      <PlainTable label={t('firstLines')}>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <td key={at}>
                <Meaning
                  aria-label={t('column', { number: at + 1 })}
                  data-unsure={unsure.includes(at)}
                  value={column ?? ''}
                  onChange={({ target }) => choose(at, target.value)}
                >
                  <option value="">{t('ignored')}</option>
                  {LIST_COLUMNS.map((one) => (
                    <option key={one} value={one}>
                      {nameOf(one)}
                    </option>
                  ))}
                </Meaning>
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {preview.map((cells, line) => (
            <tr key={line}>
              {columns.map((_, at) => (
                <Sample key={at}>{cells[at]}</Sample>
              ))}
            </tr>
          ))}
        </tbody>
      </PlainTable>
      {hasTried && !isEnough ? (
        <ErrorText>{t('columnsNeeded')}</ErrorText>
      ) : (
        problem && <ErrorText>{say.problem(problem)}</ErrorText>
      )}
      <Row $end>
        <Button look="primary" disabled={isReading} onClick={read}>
          {t('read')}
        </Button>
      </Row>
    </Dialog>
  );
}
