import type { Overview } from '@baodan/api-client/internal/office';
import { token, useSettings } from '@baodan/ui/internal/shell';
import { isDate } from '@baodan/validators';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { styled } from 'styled-components';
import { yuan } from '../shell/format';
import { useText } from './texts';

const Picture = styled.div`
  height: 100%;
  font-size: ${token.fontSizeSmall};

  * {
    outline: 0;
  }
`;

const AXIS = { axisLine: false, tickLine: false, tick: { fill: token.inkSoft } };

const TIP = {
  border: `1px solid ${token.line}`,
  borderRadius: token.radius,
  background: token.surface,
  boxShadow: token.shadow,
};

const isWeekend = (day: string) => new Date(day).getUTCDay() % 6 === 0;

/** The days to come keep their room, so that the first of a month is not drawn as all of it. */
const wholeMonthOf = (first = '') =>
  Array.from(
    { length: 31 },
    (_, at) => `${first.slice(0, 8)}${String(at + 1).padStart(2, '0')}`,
  ).filter(isDate);

/** Only a picture: keyboards and screen readers have the table beside it. */
export function DayChart({ days }: Pick<Overview, 'days'>) {
  const [t, { language }] = [useText(), useSettings()];
  const date = (day: string, more?: Intl.DateTimeFormatOptions) =>
    new Date(day).toLocaleDateString(language, { day: 'numeric', timeZone: 'UTC', ...more });
  // A bar takes its colour from its row.
  const bars = wholeMonthOf(days[0]?.day).map((day, at) => {
    const netPremium = days[at]?.netPremium;
    const fill = netPremium && netPremium < 0 ? token.warn : token.brand;
    return { day, netPremium, fill, fillOpacity: isWeekend(day) ? 0.5 : 1 };
  });
  return (
    <Picture role="img" aria-label={t('chart')}>
      <BarChart
        responsive
        width="100%"
        height="100%"
        data={bars}
        accessibilityLayer={false}
        margin={{ top: 8, right: 4 }}
      >
        <CartesianGrid vertical={false} stroke={token.line} />
        <XAxis {...AXIS} dataKey="day" interval={6} tickFormatter={(day: string) => date(day)} />
        <YAxis
          {...AXIS}
          width="auto"
          niceTicks="snap125"
          tickFormatter={(amount: number) =>
            amount.toLocaleString(language, { notation: 'compact', maximumFractionDigits: 2 })
          }
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: token.page, stroke: 'none' }}
          contentStyle={TIP}
          itemStyle={{ color: token.ink }}
          separator=" "
          labelFormatter={(day) => date(day as string, { month: 'short', weekday: 'short' })}
          formatter={(amount) => [yuan(Number(amount)), t('netPremium')]}
        />
        <Bar dataKey="netPremium" radius={3} maxBarSize={28} isAnimationActive={false} />
      </BarChart>
    </Picture>
  );
}
