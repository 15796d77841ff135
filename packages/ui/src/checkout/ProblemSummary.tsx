import { styled } from 'styled-components';
import { useWording } from '../base/language/use-wording';
import { Button } from '../controls/Button';
import { Note } from '../controls/Note';
import { Stack, Title } from '../controls/layout';
import type { Blocker } from '../order/choice-blockers';
import { useText } from './texts';

const MOST_LISTED = 5;

const Link = styled(Button)`
  justify-self: start;
  color: inherit;
  font-weight: 400;
  text-align: start;
  text-decoration: underline;
`;

interface ProblemSummaryProps {
  problems: Blocker[];
  onPick: (path: string) => void;
}

/** Lists what stopped the order, each with a way to its field. */
export function ProblemSummary({ problems: all, onPick }: ProblemSummaryProps) {
  // It is one mistake, though it is shown at two fields.
  const problems = all.filter(
    ({ code, path }) => code !== 'holder.mismatch' || path === 'holder.name',
  );
  const t = useText();
  const say = useWording();
  const title = t('problems', { count: problems.length });

  function describe(problem: Blocker): string {
    const message = say.problem(problem);
    const row = /^insured\[(\d+)/.exec(problem.path)?.[1];
    if (row) return t('ofInsured', { message, number: Number(row) + 1 });
    return problem.path.startsWith('holder') ? t('ofHolder', { message }) : message;
  }

  return (
    <Note $tone="danger" role="group" aria-label={title} tabIndex={-1} data-path="summary">
      <Stack $gap={1}>
        <Title>{title}</Title>
        {problems.slice(0, MOST_LISTED).map((problem) => (
          <Link key={problem.path} look="link" onClick={() => onPick(problem.path)}>
            {describe(problem)}
          </Link>
        ))}
        {problems.length > MOST_LISTED && (
          <p>{t('moreProblems', { count: problems.length - MOST_LISTED })}</p>
        )}
      </Stack>
    </Note>
  );
}
