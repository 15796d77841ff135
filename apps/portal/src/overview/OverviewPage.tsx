import { exportOverview, getOverview } from '@baodan/api-client/internal/office';
import {
  controlBox,
  Icon,
  Loaded,
  NARROW,
  PageTitle,
  Row,
  saveFile,
  Small,
  useRequest,
  useServer,
  useSettings,
} from '@baodan/ui/internal/shell';
import type { Period } from '@baodan/validators';
import { Download } from 'lucide';
import { Link, useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { useSession } from '../session/session';
import { ActionButton } from '../shell/ActionButton';
import { PageLink } from '../shell/PageLink';
import { Board } from './Board';
import { useText } from './texts';

const Heading = styled(Row)`
  flex: 1 1 auto;
  align-items: baseline;

  ${NARROW} {
    flex-basis: 100%;
  }
`;

const Select = styled.select`
  ${controlBox}
  width: auto;
  max-width: 220px;
  padding-inline: 8px;
  text-overflow: ellipsis;

  ${NARROW} {
    flex: 1 1 100px;
    min-width: 0;
    max-width: none;
  }
`;

const UnlessNarrow = styled.span`
  ${NARROW} {
    display: none;
  }
`;

const Dimmed = styled.div`
  &[aria-busy='true'] {
    opacity: 0.6;
    transition: opacity 0s 0.2s;
  }
`;

export function OverviewPage() {
  const [t, api, { language }] = [useText(), useServer(), useSettings()];
  const role = useSession().identity?.role;
  const [query, setQuery] = useSearchParams();
  const choice = { month: query.get('month') ?? '', channelId: query.get('channel') ?? '' };
  const answer = useRequest(getOverview, choice);
  const overview = answer.value;
  function choose(name: string, value: string) {
    const next = Object.entries({ ...Object.fromEntries(query), [name]: value });
    setQuery(next.filter(([, chosen]) => chosen));
  }
  const nameOf = (month: string) =>
    new Date(month).toLocaleDateString(language, {
      year: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
  const periodOf = ({ startDate, endDate }: Period) =>
    new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
      new Date(startDate),
      new Date(endDate),
    );
  const start =
    role === 'channel' ? (
      <PageLink to="/partner">{t('setUp')}</PageLink>
    ) : (
      role === 'seller' && <PageLink to="/sd">{t('toSell')}</PageLink>
    );
  return (
    <>
      <Row>
        <Heading>
          <PageTitle>{t('title')}</PageTitle>
          {overview && <Small>{t('against', { period: periodOf(overview.before) })}</Small>}
        </Heading>
        {overview && (
          <>
            <Select
              aria-label={t('month')}
              value={choice.month || overview.months[0]}
              onChange={({ target }) => choose('month', target.value)}
            >
              {overview.months.map((month) => (
                <option key={month} value={month}>
                  {nameOf(month)}
                </option>
              ))}
            </Select>
            {role !== 'channel' && overview.channelChoices.length > 0 && (
              <Select
                aria-label={t('channel')}
                value={choice.channelId}
                onChange={({ target }) => choose('channel', target.value)}
              >
                <option value="">{t('allChannels')}</option>
                {overview.channelChoices.map(({ channelId, name }) => (
                  <option key={channelId} value={channelId}>
                    {name}
                  </option>
                ))}
              </Select>
            )}
            <ActionButton
              aria-label={t('export')}
              work={() => api(exportOverview, choice).then(saveFile)}
            >
              <Icon of={Download} />
              <UnlessNarrow>{t('export')}</UnlessNarrow>
            </ActionButton>
          </>
        )}
      </Row>
      <Loaded answer={answer}>
        {(value) => (
          <Dimmed aria-busy={answer.loading}>
            <Board overview={value} start={start} />
          </Dimmed>
        )}
      </Loaded>
      {answer.failure && (choice.month || choice.channelId) && (
        <p>
          <Link to="/office/overview">{t('reset')}</Link>
        </p>
      )}
    </>
  );
}
