import type { exportOverview, SalesFigures } from '@baodan/api-client/internal/office';
import { writeWorkbook, XLSX_TYPE, type OutputSheet } from '../../platform/files/write-workbook';
import type { Handler } from '../../platform/http/operation';
import { inLanguage, say, type Localized } from '../../platform/localized';
import type { Context } from '../context';
import { describeOverview } from './describe-overview';

const FIGURES: [keyof SalesFigures, Localized][] = [
  ['policies', say('保单', 'Policies')],
  ['netPremium', say('净保费（元）', 'Net premium (yuan)')],
  ['refunds', say('退款（元）', 'Refunds (yuan)')],
  ['commission', say('佣金收入（元）', 'Commission earned (yuan)')],
  ['payout', say('应付佣金（元）', 'Commission to pay (yuan)')],
];

const STEPS = [
  ['priced', say('看到价格', 'Saw a price')],
  ['agreed', say('同意投保文件', 'Agreed to the documents')],
  ['placed', say('填完信息', 'Gave details')],
  ['paid', say('已支付', 'Paid')],
] as const;

export const overviewWorkbook: Handler<Context, typeof exportOverview> = async (
  context,
  choice,
  caller,
) => {
  const { month, figures, before, days, channels, products, funnel, channelChoices } =
    await describeOverview(context, choice, caller);
  const word = (words: Localized) => inLanguage(words, caller.language);
  const shown = FIGURES.filter(([name]) => name in figures);
  const sheet = (
    title: Localized,
    rows: (Partial<SalesFigures> & { name: string })[],
  ): OutputSheet => ({
    name: word(title),
    columns: [
      { header: word(title), width: 36 },
      ...shown.map(([, words]) => ({ header: word(words), width: 24 })),
    ],
    rows: rows.map((row) => [row.name, ...shown.map(([name]) => row[name] ?? '')]),
  });
  const bytes = writeWorkbook(
    sheet(say('期间', 'Period'), [
      { name: `${month}-01 – ${days.at(-1)?.day ?? ''}`, ...figures },
      { name: `${before.startDate} – ${before.endDate}`, ...before },
    ]),
    sheet(
      say('日期', 'Day'),
      days.map((one) => ({ name: one.day, ...one })),
    ),
    sheet(
      say('渠道', 'Channel'),
      channels.map((row) => (row.statement ? row : { ...row, commission: undefined })),
    ),
    sheet(say('产品', 'Product'), products),
    {
      name: word(say('转化', 'Funnel')),
      columns: [say('步骤', 'Step'), say('人次', 'Buyers')].map((words) => ({
        header: word(words),
        width: 28,
      })),
      rows: STEPS.map(([step, words]) => [word(words), funnel[step]]),
    },
  );
  const channel = channelChoices.find(({ channelId }) => channelId === choice.channelId);
  const name = [word(say('概览', 'Overview')), month, channel?.channelId].filter(Boolean).join('-');
  return { name: `${name}.xlsx`, type: XLSX_TYPE, bytes };
};
