import { strToU8, zipSync } from 'fflate';

// SheetJS's open edition writes no drop-downs and no column formats, and a workbook that has only
// values in it takes little XML. Text is an inline string, which is never run as a formula.

export interface OutputColumn {
  header: string;
  width: number;
  /** Its numbers show two decimals. */
  isMoney?: boolean;
  /** Offered as a drop-down. */
  choices?: string[];
}

export interface OutputSheet {
  name: string;
  columns: OutputColumn[];
  rows: (string | number)[][];
}

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const CHOICES_SHEET = 'choices';
const LAST_ROW = 10_000;
const MAX_CELL_LENGTH = 32_767;
const [TEXT_STYLE, HEADER_STYLE, MONEY_STYLE] = [1, 2, 3];

// Number format 49 is Text, which is what keeps an ID number whole as it is typed or pasted.
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FFE6F3F1"/></patternFill></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" fillId="2" applyNumberFormat="1" applyFont="1" applyFill="1"/><xf numFmtId="4" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const escape = (text: string) =>
  text
    .slice(0, MAX_CELL_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    // Excel would read _x0041_ as A.
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');

const letterOf = (at: number): string =>
  (at < 26 ? '' : letterOf(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
const each = <Item>(items: Item[], write: (item: Item, at: number) => string) =>
  items.map(write).join('');

const declared = (xml: string) =>
  strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`);

function rowXml(columns: OutputColumn[], cells: OutputSheet['rows'][number], at: number): string {
  const style = at === 0 ? HEADER_STYLE : TEXT_STYLE;
  function cell(value: string | number, column: number) {
    const place = `r="${letterOf(column)}${at + 1}"`;
    if (typeof value === 'number')
      return `<c ${place}${columns[column]?.isMoney ? ` s="${MONEY_STYLE}"` : ''}><v>${value}</v></c>`;
    return (
      value &&
      `<c ${place} s="${style}" t="inlineStr"><is><t xml:space="preserve">${escape(value)}</t></is></c>`
    );
  }
  return `<row r="${at + 1}">${each(cells, cell)}</row>`;
}

function dropDownXml({ choices }: OutputColumn, at: number): string {
  if (!choices) return '';
  const letter = letterOf(at);
  const source = `${CHOICES_SHEET}!$${letter}$2:$${letter}$${choices.length + 1}`;
  return `<dataValidation type="list" allowBlank="1" showErrorMessage="1" errorStyle="warning" sqref="${letter}2:${letter}${LAST_ROW}"><formula1>${source}</formula1></dataValidation>`;
}

/** Its rows are encoded a thousand at a time, since as one text they would take several times the memory. */
function sheetBytes({ columns, rows }: OutputSheet): Uint8Array {
  const dropDowns = each(columns, dropDownXml);
  const parts = [
    declared(`<worksheet ${MAIN}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${each(columns, ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" style="${TEXT_STYLE}" customWidth="1"/>`)}</cols>
<sheetData>${rowXml(
      columns,
      columns.map(({ header }) => header),
      0,
    )}`),
  ];
  for (let from = 0; from < rows.length; from += 1_000)
    parts.push(
      strToU8(
        each(rows.slice(from, from + 1_000), (cells, at) => rowXml(columns, cells, from + at + 1)),
      ),
    );
  const end = `</sheetData>${dropDowns && `<dataValidations>${dropDowns}</dataValidations>`}</worksheet>`;
  return Buffer.concat([...parts, strToU8(end)]);
}

/** A list written into a drop-down is limited to 255 characters, so each is a column of a hidden sheet. */
function choicesSheet({ columns }: OutputSheet): OutputSheet {
  const length = Math.max(...columns.map(({ choices = [] }) => choices.length));
  return {
    name: CHOICES_SHEET,
    columns: columns.map(({ width }) => ({ header: '', width })),
    rows: Array.from({ length }, (_, row) => columns.map(({ choices }) => choices?.[row] ?? '')),
  };
}

const relationships = (targets: [type: string, target: string][]) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each(targets, ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`)}</Relationships>`;

/** An xlsx file of text and numbers. The first sheet may have drop-downs. */
export function writeWorkbook(first: OutputSheet, ...others: OutputSheet[]): Uint8Array {
  const sheets = [first, ...others, choicesSheet(first)];
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const part = (path: string, type: string) =>
    `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const tab = ({ name }: OutputSheet, at: number) =>
    `<sheet name="${escape(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"${name === CHOICES_SHEET ? ' state="hidden"' : ''}/>`;
  const files = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${part('workbook.xml', 'sheet.main')}${part('styles.xml', 'styles')}${each(paths, (path) => part(path, 'worksheet'))}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>${each(sheets, tab)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...paths.map((path): [string, string] => ['worksheet', path]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
  };

  return zipSync({
    ...Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, declared(xml)])),
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${paths[at]}`, sheetBytes(sheet)])),
  });
}
