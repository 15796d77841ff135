import { hasChinese } from '../identity/clean-name';
import { error } from '../problem';
import { filledTexts, hasIdNumber, hasResidentId, isTotal, textOf, type Line } from './cells';
import { layoutFromContent, layoutFromHeader, type Layout } from './columns';
import { readHeader, type Header } from './headers';
import { kindOf, nameLikeness } from './kinds';
import { readProse } from './prose';
import type { Cell, Column, Entries, Entry, ListOptions, SkippedLine } from './types';

const HEADER_WITHIN_LINES = 40;
const PREVIEW_LINES = 4;

/** The fullest header among the first lines, and the index of the first line under it. */
export function findHeader(
  lines: Line[],
): { header: Header; top: number; body: number } | undefined {
  let found: ReturnType<typeof findHeader>;
  for (const [top, { cells }] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    if (found && cells.some((cell) => hasIdNumber(textOf(cell)))) break;
    const below = filledTexts(cells).length > 1 ? lines[top + 1]?.cells : undefined;
    for (const [storeys, header] of [
      readHeader(cells),
      below && readHeader(below, cells),
    ].entries()) {
      const isFuller =
        header &&
        header.known >
          Math.max(
            found?.header.known ?? 1,
            storeys && below ? (readHeader(below)?.known ?? 0) : 0,
          );
      if (isFuller) found = { header, top, body: top + storeys + 1 };
    }
  }
  return found;
}

function entryOf({ line, cells }: Line, { columns, impliedIdType, unexplained }: Layout): Entry {
  const entry: Entry = { line, cells: {}, impliedIdType };
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at];
    if (column) entry.cells[column] = cells[at];
  }
  const isOtherId = (cell: Cell) =>
    typeof cell === 'string' &&
    cell.length >= 18 &&
    cell !== entry.cells.idNumber &&
    hasResidentId(cell);
  const stray = unexplained?.find((at) => isOtherId(cells[at]));
  if (stray !== undefined) {
    entry.doubt = {
      field: 'idNumber',
      code: 'list.otherId',
      severity: 'warning',
      params: { column: stray + 1 },
    };
  }
  return entry;
}

const IDENTIFYING: Column[] = [
  'name',
  'surname',
  'givenName',
  'pinyin',
  'idNumber',
  'passportNumber',
  'birthDate',
  'gender',
];
const REMARK = /[:：。]|^(?:注|备注|说明|制表|审核|填表|经办|#|\/\/|-{2,}|={2,})|^[-—/]$/;

/** What a form says to whoever fills it in, or has for them to sign. */
const FORM_WORDS =
  /^[(（*]?(?:必填|选填|请填|请输入|请选择|不[可能]为空|required|optional)|^以下(?:为?空白?|无正文|无内容)|盖章|签章|公章|签字|签名|^第 ?\d+ ?页/i;

/** 周子墨：身份证待补 is about a person, and 注：… is not. */
const isRemark = (text: string) =>
  (REMARK.test(text) || text.length > 60) && nameLikeness(text.split(/[:：]/)[0] ?? '') < 1;

/** Why a line without an ID number is not a person, if it is not. */
function reasonToSkip(
  texts: string[],
  entry: Entry,
  hasHeader: boolean,
): SkippedLine['reason'] | undefined {
  const name = textOf(entry.cells.name);
  if (texts.some(isTotal) && (isTotal(name) || kindOf(name) !== 'name')) return 'total';
  const own = filledTexts(IDENTIFYING.map((column) => entry.cells[column]));
  if (own.every((text) => isRemark(text) || FORM_WORDS.test(text)) || FORM_WORDS.test(name))
    return 'note';
  const isInWords = textOf(entry.cells.idNumber) && !/\d/.test(texts.join(''));
  if (!hasHeader && isInWords && nameLikeness(name) < 1) return 'header';
  // A lone cell may be a title or a page number, but a lone name is someone whose details are missing.
  const [only = ''] = texts;
  const bare = only.replace(/\d+$|[:：].*/, '');
  const isName =
    kindOf(bare) === 'name' && (nameLikeness(bare) >= 0 || (hasHeader && !hasChinese(bare)));
  if (texts.length === 1 && !isName) return 'note';
}

/** Sorts the lines of a table into people and the rest. */
export function readTable(lines: Line[], options: ListOptions): Entries {
  const { header, top = 0, body = 0 } = findHeader(lines) ?? {};
  const below = lines.slice(body);
  const given = options.columns && { columns: [...options.columns] };
  let layout: Layout =
    given ??
    (header ? layoutFromHeader(header, below, options) : layoutFromContent(below, options));
  const preview = lines
    .slice(top, top + PREVIEW_LINES)
    .map(({ cells }) => Array.from(cells, textOf));
  const result: Entries = { entries: [], skipped: [], columns: layout.columns, preview };
  const skip = ({ line, cells }: Line, reason: SkippedLine['reason']) =>
    result.skipped.push({ line, reason, text: filledTexts(cells).join(' ') });

  for (const [at, line] of lines.entries()) {
    if (layout.rivals) break;
    const entry = entryOf(line, layout);
    if (at >= body && hasIdNumber(textOf(entry.cells.idNumber)) && entry.cells.name) {
      result.entries.push(entry);
      continue;
    }
    const texts = filledTexts(line.cells);
    if (at < body) {
      if (at >= top || !texts.some(hasResidentId)) skip(line, at < top ? 'note' : 'header');
      else
        for (const stray of readProse([line], options).entries) {
          result.entries.push({
            ...stray,
            doubt: { field: 'name', code: 'list.outsideTable', severity: 'warning' },
          });
        }
      continue;
    }
    if (texts.some(hasIdNumber)) {
      // A whole line in one cell, as when chat is pasted under a table.
      const isProse =
        texts.length === 1 ? kindOf(texts[0] ?? '') !== 'idNumber' : texts.every(isRemark);
      const read = isProse ? readProse([line], options) : { entries: [entry], skipped: [] };
      result.entries.push(...read.entries);
      result.skipped.push(...read.skipped);
      continue;
    }
    // A header comes again after a page break, or heads a second table with columns of its own.
    const again = readHeader(line.cells);
    const reason =
      again && again.known > 1 ? 'header' : reasonToSkip(texts, entry, Boolean(header));
    if (again && reason === 'header' && !given)
      layout = layoutFromHeader(again, lines.slice(at + 1, at + 50), options);
    if (reason) skip(line, reason);
    else result.entries.push(entry);
  }

  if (!layout.rivals) return result;
  // Any table of words has several columns that could be names.
  if (!header && !lines.some(({ cells }) => filledTexts(cells).some(hasIdNumber)))
    return { ...result, entries: [], problem: error('list.noPeople') };
  const columns = layout.rivals.map((at) => at + 1).join(', ');
  return { ...result, entries: [], problem: error('list.unsureColumns', { columns }) };
}
