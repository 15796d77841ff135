import type { Overview } from '@baodan/api-client/internal/office';
import { Small, Soft, space, token } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';
import { percent, whole } from './numbers';
import { Panel } from './Panel';
import { useText } from './texts';

const STEPS = ['priced', 'agreed', 'placed', 'paid'] as const;

/** A table that is its own chart: each row has its bar drawn under it. */
const Steps = styled.table`
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;

  :is(th, td) {
    padding: ${space(2)} 0 ${space(3.5)} ${space(2)};
    font-weight: 400;
    text-align: end;
  }

  thead th {
    padding-block: 0;
    color: ${token.inkSoft};
    font-size: ${token.fontSizeSmall};
  }

  th:first-child {
    padding-inline: 0;
    text-align: start;
  }

  td:last-child {
    color: ${token.inkSoft};
  }

  tbody tr {
    position: relative;
  }
`;

const Meter = styled.span`
  position: absolute;
  inset: auto 0 ${space(0.5)};
  height: 8px;
  overflow: hidden;
  border-radius: 99px;
  background: ${token.page};

  > span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: ${token.brand};
  }
`;

export function Funnel({ funnel }: Pick<Overview, 'funnel'>) {
  const t = useText();
  return (
    <Panel title={t('funnel')}>
      {funnel.priced === 0 ? (
        <Soft>{t('noVisits')}</Soft>
      ) : (
        <Steps aria-label={t('funnel')}>
          <thead>
            <tr>
              {(['step', 'buyers', 'share'] as const).map((name) => (
                <th key={name} scope="col">
                  {t(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {STEPS.map((step) => (
              <tr key={step}>
                <th scope="row">
                  {t(step)}
                  <Meter>
                    <span style={{ width: percent(funnel[step] / funnel.priced) }} />
                  </Meter>
                </th>
                <td>{whole(funnel[step])}</td>
                <td>{percent(funnel[step] / funnel.priced)}</td>
              </tr>
            ))}
          </tbody>
        </Steps>
      )}
      <Small>{t('anonymous')}</Small>
    </Panel>
  );
}
