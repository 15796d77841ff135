import type { ApiError } from '@baodan/api-client';
import { Card, Title } from '@baodan/ui/internal/shell';
import { Table } from '../shell/Table';
import { useText } from './texts';

export interface RowProblem {
  row: number;
  name: string;
  message: string;
}

export const problemsByRow = (problems: ApiError['problems'], people: { name: string }[]) =>
  problems.flatMap(({ path, message }): RowProblem[] => {
    const at = Number(/^salInsuredList\[(\d+)\]/.exec(path)?.[1]);
    return people[at] ? [{ row: at + 1, name: people[at].name, message }] : [];
  });

/** The joiners whom the server would not take, some for reasons that only it can know. */
export function RefusedRows({ problems }: { problems: RowProblem[] }) {
  const t = useText();
  return (
    <Card>
      <Title>{t('refused')}</Title>
      <Table
        label={t('refused')}
        rows={problems}
        columns={[
          [t('row'), ({ row }) => row],
          [t('name'), ({ name }) => name],
          [t('reason'), ({ message }) => message],
        ]}
      />
    </Card>
  );
}
