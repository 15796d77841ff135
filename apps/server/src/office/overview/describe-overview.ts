import type { ChannelFigures, getOverview } from '@baodan/api-client/internal/office';
import type { Language } from '@baodan/validators/messages';
import { eq, min } from 'drizzle-orm';
import { isClosed, monthOf, monthsSince } from '../../money/commission/months';
import { allEarners } from '../../money/commission/parties';
import { settlements } from '../../money/commission/tables';
import type { Handler } from '../../platform/http/operation';
import { refused } from '../../platform/http/refusal';
import { inLanguage } from '../../platform/localized';
import { toYuan } from '../../platform/money';
import { dailyTotals } from '../../sales/totals/tables';
import { allChannels } from '../../sellers/channels/channels';
import type { Channel } from '../../sellers/channels/tables';
import { staffOf } from '../../sellers/logins/tokens';
import type { StaffViewer } from '../../sellers/logins/viewer';
import type { Context } from '../context';
import { partyOf } from '../statements/own-party';
import { figuresFor, funnelOf, hasSales, largestFirst } from './figures';
import { periodsOf } from './periods';
import { readBreakdown, readTotal, sumOf } from './read-totals';
import { waitingFor } from './waiting';

type Rows = Awaited<ReturnType<typeof readBreakdown>>;

const isOwn = (viewer: StaffViewer, { id, sellerId }: Channel) =>
  viewer.role === 'operator' ||
  (viewer.role === 'seller' ? viewer.sellerId === sellerId : viewer.channelId === id);

async function byChannel(
  context: Context,
  viewer: StaffViewer,
  month: string,
  rows: Rows,
): Promise<ChannelFigures[]> {
  const { db, now } = context;
  const earners = await allEarners(context);
  const names = new Map<string, string>(earners.map(({ party, name }) => [party, name]));
  const settled = await db.select().from(settlements).where(eq(settlements.month, month));
  const unsettled = isClosed(month, now()) ? 'closed' : 'open';
  function statementOf(party: string, owedFen: number): ChannelFigures['statement'] {
    if ((partyOf(viewer) ?? party) !== party) return undefined;
    const isSettled = settled.some((one) => one.party === party);
    return { state: isSettled ? 'settled' : unsettled, owed: toYuan(owedFen) };
  }
  return rows.flatMap(({ earner: party, ...totals }) =>
    party && hasSales(totals)
      ? {
          ...{ party, name: names.get(party) ?? party, ...figuresFor(viewer, totals) },
          statement: statementOf(party, totals.earnerFen),
        }
      : [],
  );
}

/** A product that has several codes is one row. */
function byProduct({ catalogue }: Context, viewer: StaffViewer, rows: Rows, language: Language) {
  const named = rows.flatMap(({ code, ...totals }) => {
    if (!code || !hasSales(totals)) return [];
    const name = catalogue.has(code) ? inLanguage(catalogue.current(code).name, language) : code;
    return { name, ...totals };
  });
  return [...new Set(named.map(({ name }) => name))].map((name) => ({
    name,
    ...figuresFor(viewer, sumOf(named.filter((row) => row.name === name))),
  }));
}

export const describeOverview: Handler<Context, typeof getOverview> = async (
  context,
  choice,
  caller,
) => {
  const [{ db }, now, viewer] = [context, context.now(), await staffOf(context, caller)];
  const month = choice.month || monthOf(now);
  const [period, { startDate, endDate }] = periodsOf(month, now);
  const own = (await allChannels(db)).filter((channel) => isOwn(viewer, channel));
  if (choice.channelId && !own.some(({ id }) => id === choice.channelId))
    throw refused('没有这个渠道，请重新选择', 'You have no such channel. Choose another.');
  const whose = {
    sellerId: viewer.role === 'seller' ? viewer.sellerId : undefined,
    channelId: viewer.role === 'channel' ? viewer.channelId : choice.channelId || undefined,
  };
  const [rows, before, waiting, [first]] = await Promise.all([
    readBreakdown(db, { ...period, ...whose }),
    readTotal(db, { startDate, endDate, ...whose }),
    waitingFor(context, viewer),
    db.select({ day: min(dailyTotals.day) }).from(dailyTotals),
  ]);
  const total = sumOf(rows.filter(({ day }) => day));
  const firstMonth = first?.day?.slice(0, 7) ?? month;
  return {
    month,
    months: monthsSince(firstMonth < month ? firstMonth : month, now),
    channelChoices: own.map(({ id, name }) => ({ channelId: id, name })),
    figures: figuresFor(viewer, total),
    before: { startDate, endDate, ...figuresFor(viewer, before) },
    days: period.days.map((day) => ({
      day,
      ...figuresFor(viewer, sumOf(rows.filter((row) => row.day === day))),
    })),
    channels: largestFirst(await byChannel(context, viewer, month, rows)),
    products: largestFirst(byProduct(context, viewer, rows, caller.language)),
    funnel: funnelOf(total),
    waiting,
  };
};
