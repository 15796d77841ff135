import { exportStatements, getRates, listStatements } from '@baodan/api-client/internal/office';
import { SelectField } from '@baodan/ui';
import {
  Card,
  FieldGrid,
  Loaded,
  PageTitle,
  Row,
  saveFile,
  Soft,
  Title,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { RateTable } from '../commission/RateTable';
import { statementPath } from '../records/paths';
import { useSession } from '../session/session';
import { ActionButton } from '../shell/ActionButton';
import { option } from '../shell/options';
import { StatementLines } from './StatementLines';
import { StatementList } from './StatementList';
import { StatementSummary } from './StatementSummary';
import { useText } from './texts';

function OwnRates() {
  const [t, answer] = [useText(), useRequest(getRates, {})];
  return (
    <Card>
      <Title>{t('ownRates')}</Title>
      <Loaded answer={answer}>{(book) => <RateTable {...book} />}</Loaded>
    </Card>
  );
}

/** An operator gets a month's statements to choose from, and anyone else their own. */
export function StatementsPage() {
  const [t, navigate, [query]] = [useText(), useNavigate(), useSearchParams()];
  const api = useServer();
  const isOperator = useSession().identity?.role === 'operator';
  const party = (isOperator && query.get('party')) || undefined;
  const answer = useRequest(listStatements, { month: query.get('month') || undefined });
  return (
    <>
      <PageTitle>{t('title')}</PageTitle>
      <Loaded answer={answer}>
        {({ month, months, statements, unsettledMonth }) => {
          const head = isOperator ? statements.find((one) => one.party === party) : statements[0];
          return (
            <>
              {party && (
                <p>
                  <Link to={statementPath(month)}>{t('all')}</Link>
                </p>
              )}
              <FieldGrid>
                <SelectField
                  label={t('month')}
                  options={[...new Set([...months, month])].map((one) => option(one, one))}
                  value={month}
                  onChange={(chosen) => void navigate(statementPath(chosen, party))}
                />
              </FieldGrid>
              {!party && unsettledMonth && unsettledMonth !== month && (
                <p>
                  <Link to={statementPath(unsettledMonth)}>
                    {t('unsettled', { month: unsettledMonth })}
                  </Link>
                </p>
              )}
              {!head && !party && statements.length > 0 && (
                <Row>
                  <ActionButton work={() => api(exportStatements, { month }).then(saveFile)}>
                    {t('export')}
                  </ActionButton>
                </Row>
              )}
              {head ? (
                <>
                  <StatementSummary
                    key={head.month + head.party}
                    head={head}
                    onSettled={isOperator ? answer.askAgain : undefined}
                  />
                  <StatementLines key={head.party + head.month} {...head} />
                </>
              ) : party ? (
                <Card>
                  <Soft role="status">{t('unknown')}</Soft>
                </Card>
              ) : (
                <StatementList statements={statements} />
              )}
            </>
          );
        }}
      </Loaded>
      {!isOperator && <OwnRates />}
    </>
  );
}
