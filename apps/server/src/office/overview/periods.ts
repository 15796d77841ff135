import { chinaDate } from '@baodan/validators';
import dayjs from 'dayjs';
import { addMonths, isMonth, monthOf } from '../../money/commission/months';
import { refused } from '../../platform/http/refusal';

function periodOf(month: string, mostDays: number) {
  const length = Math.min(dayjs(`${month}-15`).daysInMonth(), mostDays);
  const days = Array.from({ length }, (_, at) => `${month}-${String(at + 1).padStart(2, '0')}`);
  return { startDate: `${month}-01`, endDate: days.at(-1) ?? '', days };
}

/** A month so far, and the days of the month before that it is fairly held against. */
export function periodsOf(month: string, now: Date) {
  const running = monthOf(now);
  if (!isMonth(month) || month > running)
    throw refused(
      `月份应写作 ${running} 这样的格式，且不晚于本月`,
      `Choose a month such as ${running}, and none later.`,
    );
  const mostDays = month === running ? Number(chinaDate(now).slice(-2)) : Infinity;
  return [periodOf(month, mostDays), periodOf(addMonths(month, -1), mostDays)] as const;
}
