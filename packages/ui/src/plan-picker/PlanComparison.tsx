import type { Plan } from '@baodan/api-client';
import { styled } from 'styled-components';
import { formatAmount } from '../language/format';
import { NARROW, space, token } from '../theme/tokens';
import { useText } from './texts';
import { useSumText } from './useSumText';

const Scroller = styled.div`
  overflow: auto;
`;

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font: inherit;

  th,
  td {
    padding: ${space(2.5)} ${space(3)};
    border-bottom: 1px solid ${token.line};
    text-align: end;
    white-space: nowrap;
  }

  thead th {
    background: ${token.page};
  }

  tr > :first-child {
    color: ${token.inkSoft};
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }

  ${NARROW} {
    font-size: 12px;

    th,
    td {
      padding-inline: ${space(1)};
    }
  }
`;

/** Every benefit of every plan, side by side. */
export function PlanComparison({ plans }: { plans: Plan[] }) {
  const t = useText();
  const sumText = useSumText();
  const row = (name: string, cell: (plan: Plan) => string) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {plans.map((plan) => (
        <td key={plan.planCode}>{cell(plan)}</td>
      ))}
    </tr>
  );
  return (
    <Scroller tabIndex={0} role="group" aria-label={t('benefit')}>
      <Table>
        <thead>
          <tr>
            {[t('benefit'), ...plans.map(({ planName }) => planName)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {plans.some(({ medicalCoverEuros }) => medicalCoverEuros > 0) &&
            row(t('medicalEuros'), (plan) => `€${formatAmount(plan.medicalCoverEuros, 0)}`)}
          {plans[0]?.benefits.map(({ code, name }) =>
            row(name, ({ benefits }) =>
              sumText(benefits.find((other) => other.code === code)?.sumInsured),
            ),
          )}
        </tbody>
      </Table>
    </Scroller>
  );
}
