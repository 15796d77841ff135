import type { StatementHead } from '@baodan/api-client/internal/office';
import type { StatementLine } from '@baodan/api-client/internal/partner';
import type { Language } from '@baodan/validators/messages';
import type { Recipient } from '../../money/commission/parties';
import { wholeStatement } from '../../money/commission/read-statement';
import { chinaTime } from '../../platform/china-time';
import { writeWorkbook, XLSX_TYPE } from '../../platform/files/write-workbook';
import type { FileReply } from '../../platform/http/operation';
import { inLanguage, say, type Localized } from '../../platform/localized';
import type { Context } from '../context';

const STATES = {
  open: say('本月未结束，数字还会变化', 'Still running, so the figures will change'),
  closed: say('已关账，待结算', 'Closed, not settled'),
  settled: say('已结算', 'Settled'),
};

const KINDS = {
  sale: say('新单', 'Sale'),
  change: say('批改加费', 'Change'),
  refund: say('退款', 'Refund'),
  rates: say('补记佣金', 'Commission on an earlier sale'),
};

export type Cell = string | number | Localized | null | undefined;

export const COLUMNS: [header: Localized, width: number, cell: (line: StatementLine) => Cell][] = [
  [
    say('时间（北京）', 'When (Beijing)'),
    18,
    ({ at }) => chinaTime(new Date(at), 'YYYY-MM-DD HH:mm'),
  ],
  [say('事项', 'Kind'), 12, ({ kind }) => KINDS[kind]],
  [say('订单编号', 'Order number'), 14, ({ orderNo }) => orderNo],

  [say('保单号', 'Policy'), 22, ({ policyNo }) => policyNo],
  [say('产品', 'Product'), 28, ({ productName }) => productName],
  [say('合作方单号', 'Partner’s reference'), 22, ({ reference }) => reference],
  [say('工号', 'Staff number'), 14, ({ staffNo }) => staffNo],
  [say('保费', 'Premium'), 14, ({ premium }) => premium],
  [say('佣金比例（%）', 'Rate (%)'), 14, ({ percent }) => percent],
  [say('佣金', 'Commission'), 14, ({ commission }) => commission],
];

export const TITLE = say('月结单', 'Statement');

export const summaryOf = (head: StatementHead): [Localized, Cell][] => [
  [say('月份', 'Month'), head.month],
  [say('状态', 'State'), STATES[head.state]],
  [say('保费', 'Premium'), head.premium],
  [say('退款', 'Refunds'), head.refunds],
  [say('佣金', 'Commission'), head.commission],
  [say('经纪公司应付（负数为应收）', 'Owed by the broker (to it, if negative)'), head.owed],
  [say('转账流水号', 'Transfer’s reference'), head.transferReference],
];

export const cellIn = (language: Language) => (cell: Cell) =>
  cell && typeof cell === 'object' ? inLanguage(cell, language) : (cell ?? '');

export async function statementWorkbook(
  context: Context,
  recipient: Recipient,
  month: string,
  language: Language,
): Promise<FileReply> {
  const [title, show] = [inLanguage(TITLE, language), cellIn(language)];
  const { head, lines: rows } = await wholeStatement(context, recipient, month, language, (lines) =>
    lines.map((line) => COLUMNS.map(([, , cell]) => show(cell(line)))),
  );
  const broker = [say('经纪公司', 'Broker'), context.catalogue.broker.name];
  return {
    name: `${title} ${month} ${head.name.replace(/[\\/]/g, '_')}.xlsx`,
    type: XLSX_TYPE,
    bytes: writeWorkbook(
      {
        name: title,
        columns: [title, head.name].map((header) => ({ header, width: 40, isMoney: true })),
        rows: [broker, ...summaryOf(head)].map((row) => row.map(show)),
      },
      {
        name: inLanguage(say('明细', 'Lines'), language),
        columns: COLUMNS.map(([header, width]) => ({
          header: inLanguage(header, language),
          width,
          isMoney: true,
        })),
        rows,
      },
    ),
  };
}

const PARTIES: Record<string, Localized> = {
  channel: say('渠道', 'Channel'),
  seller: say('销售', 'Seller'),
  insurer: say('保险公司', 'Insurer'),
};

/** A row for each of a month's statements. */
export function monthWorkbook(
  month: string,
  heads: StatementHead[],
  language: Language,
): FileReply {
  const [title, show] = [inLanguage(TITLE, language), cellIn(language)];
  const rows = heads.map((head): [Localized, Cell][] => [
    [say('类别', 'Party'), PARTIES[head.party.split(':')[0] ?? '']],
    [say('名称', 'Name'), head.name],
    ...summaryOf(head),
  ]);
  const columns = (rows[0] ?? [[TITLE]]).map(([header]) => ({
    header: inLanguage(header, language),
    width: 24,
    isMoney: true,
  }));
  return {
    name: `${title} ${month}.xlsx`,
    type: XLSX_TYPE,
    bytes: writeWorkbook({
      name: title,
      columns,
      rows: rows.map((row) => row.map(([, cell]) => show(cell))),
    }),
  };
}
