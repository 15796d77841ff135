import type { ResolvedAddress } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { writeWorkbook, XLSX_TYPE, type OutputSheet } from '../../platform/files/write-workbook';
import type { FileReply } from '../../platform/http/operation';
import { inLanguage, type Localized } from '../../platform/localized';
import { resolveCell, widthOf, type AddressTable, type Line } from './address-table';

const STATUSES: Record<ResolvedAddress['status'], Localized> = {
  resolved: { zh: '已解析', en: 'Resolved' },
  partial: { zh: '不完整', en: 'Partial' },
  ambiguous: { zh: '有歧义', en: 'Ambiguous' },
  conflict: { zh: '有冲突', en: 'Conflict' },
  unresolved: { zh: '未解析', en: 'Unresolved' },
};

interface ResultColumn extends Localized {
  width: number;
  of: (address: ResolvedAddress, language: Language) => string | undefined;
}

const RESULTS: ResultColumn[] = [
  { zh: '省', en: 'Province', width: 16, of: ({ province }) => province?.name },
  { zh: '省代码', en: 'Province code', width: 14, of: ({ province }) => province?.code },
  { zh: '市', en: 'City', width: 16, of: ({ city }) => city?.name },
  { zh: '市代码', en: 'City code', width: 14, of: ({ city }) => city?.code },
  { zh: '区县', en: 'District', width: 16, of: ({ district }) => district?.name },
  { zh: '区县代码', en: 'District code', width: 14, of: ({ district }) => district?.code },
  { zh: '详细地址', en: 'Detail', width: 40, of: ({ detail }) => detail },
  {
    zh: '状态',
    en: 'Status',
    width: 12,
    of: ({ status }, language) => inLanguage(STATUSES[status], language),
  },
  { zh: '说明', en: 'Note', width: 80, of: ({ note }) => note },
];

const AS_GIVEN: ResultColumn = { zh: '原文', en: 'As given', width: 50, of: ({ text }) => text };

function workbookOf(sheet: Omit<OutputSheet, 'name'>, language: Language): FileReply {
  const name = inLanguage({ zh: '地址解析结果', en: 'Resolved addresses' }, language);
  return { name: `${name}.xlsx`, type: XLSX_TYPE, bytes: writeWorkbook({ name, ...sheet }) };
}

/** The sheet's own cells, with the results to their right. */
export function resultWorkbook(
  { lines, column, header }: AddressTable,
  language: Language,
): FileReply {
  const width = widthOf(lines);
  const own = (cells: string[]) => Array.from({ length: width }, (_, at) => cells[at] ?? '');
  const titles = RESULTS.map((result) => inLanguage(result, language));
  const added = ({ line, cells }: Line) => {
    if (header && line <= header.line) return line === header.line ? titles : [];
    const address = resolveCell(cells[column] ?? '', language);
    return RESULTS.map(({ of }) => of(address, language) ?? '');
  };
  const all = lines.map((line) => [...own(line.cells), ...added(line)]);
  const [first = [], ...rows] = header ? all : [[...own([]), ...titles], ...all];
  const widths = [
    ...own([]).map((_, at) => (at === column ? 50 : 16)),
    ...RESULTS.map((result) => result.width),
  ];

  const columns = widths.map((size, at) => ({ header: first[at] ?? '', width: size }));
  return workbookOf({ columns, rows }, language);
}

/** Each address as it was typed, with the results to its right. */
export function listWorkbook(addresses: ResolvedAddress[], language: Language): FileReply {
  const shown = [AS_GIVEN, ...RESULTS];
  const columns = shown.map((one) => ({ header: inLanguage(one, language), width: one.width }));
  const rows = addresses.map((address) => shown.map(({ of }) => of(address, language) ?? ''));
  return workbookOf({ columns, rows }, language);
}
