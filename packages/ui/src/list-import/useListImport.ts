import { checkFileSize, checkHeadcount, type Problem } from '@baodan/validators';
import { useState } from 'react';
import { loadCode } from '../controls/lazy-part';
import { useLatest } from '../controls/use-latest';
import { revert, type Change } from '../insured-table/history';
import type { Services } from '../insured-table/useServices';
import type { Table } from '../insured-table/useTable';
import { withPeople } from '../order/add-people';
import { toFailure, type Failure } from '../order/failure';
import { useLane } from '../order/use-lane';
import { fromListRow } from './from-list-row';
import type { Choices, ReadList } from './read-file';

export type Source = { text: string } | { file: File };

/** A list as it was read, and what it would take to read it again. */
export interface Reading {
  source: Source;
  choices: Choices;
  list: ReadList;
}

type Step =
  | { name: 'paste'; text?: string; problem?: Problem }
  | { name: 'columns'; reading: Reading; problem?: Problem; replaces?: Change | undefined }
  | { name: 'sheets'; reading: Reading }
  | { name: 'refused'; problem: Problem }
  | { name: 'failed'; failure: Failure };

function stepAfter(problem: Problem, reading: Reading, replaces: Change | undefined): Step {
  const { source, choices, list } = reading;
  if (problem.code === 'list.manySheets') return { name: 'sheets', reading };
  if (choices.columns) return { name: 'columns', reading, problem, replaces };
  const isUnsure = problem.code === 'list.unsureColumns' || problem.code === 'list.noPeople';
  if (isUnsure && list.preview) return { name: 'columns', reading };
  return 'text' in source ? { name: 'paste', ...source, problem } : { name: 'refused', problem };
}

/** Takes a pasted or uploaded list into the table, asking first where the reader is unsure. */
export function useListImport(
  table: Table,
  services: Services,
  startDate: string | undefined,
  movesCursor: boolean,
) {
  const latest = useLatest(table);
  const lane = useLane();
  const [step, setStep] = useState<Step>();
  const [isReading, setReading] = useState(false);
  const [last, setLast] = useState<Reading & { change: Change }>();

  async function readSource(source: Source, choices: Choices): Promise<ReadList> {
    if ('text' in source) {
      const { readPastedList } = await loadCode(() => import('@baodan/validators/lists'));
      return readPastedList(source.text, { ...table.rules, startDate, columns: choices.columns });
    }
    const problem = checkFileSize(source.file.size);
    return problem || !services.readFile
      ? { rows: [], skipped: [], columns: [], problem }
      : services.readFile(source.file, choices);
  }

  function take(reading: Reading, replaces: Change | undefined) {
    const { rows, holder, rules, change, sift, moveTo } = latest.current;
    const added = withPeople(
      replaces ? revert(replaces, rows) : rows,
      reading.list.rows.map(fromListRow),
      holder,
    );
    const problem = reading.list.problem ?? checkHeadcount(added.length, rules.maxInsured);
    setStep(problem && stepAfter(problem, reading, replaces));
    if (problem) return;
    setLast({ ...reading, change: change(() => added) });
    sift({ filter: 'all', search: '' });
    const first = added.find((row, at) => row !== rows[at]);
    if (first && movesCursor) moveTo({ key: first.key, field: 'name' });
  }

  function read(source: Source, choices: Choices = {}, replaces?: Change) {
    setReading(true);
    lane.run(
      () => readSource(source, choices),
      (list) => {
        setReading(false);
        take({ source, choices, list }, replaces);
      },
      (error) => {
        setReading(false);
        setStep({ name: 'failed', failure: toFailure(error) });
      },
    );
  }

  const done = last && table.done.includes(last.change) ? last : undefined;
  const { rejectedRows } = services;
  const file = done && 'file' in done.source && done.source.file;
  return {
    step,
    isReading,
    /** The last import, until it is undone. */
    done,
    read,
    rejectedRows: file && rejectedRows ? () => rejectedRows(file, done.choices) : undefined,
    undo: () => done && table.undo(done.change),
    openPaste: () => setStep({ name: 'paste' }),
    openColumns: () => done && setStep({ name: 'columns', reading: done, replaces: done.change }),
    fail: (failure: Failure) => setStep({ name: 'failed', failure }),
    close: () => {
      lane.cancel();
      setReading(false);
      setStep(undefined);
    },
  };
}

export type ListImport = ReturnType<typeof useListImport>;
