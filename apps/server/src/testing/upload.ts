import * as XLSX from '@e965/xlsx';

export const PARSE = '/api/file/parseInsuredExcel';

export function post(server, path, bytes, fields = {}, headers = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  body.append('multipartFile', new Blob([bytes]), 'list.xlsx');
  return fetch(`${server.url}${path}`, { method: 'POST', body, headers });
}

export const parse = async (server, bytes, fields?) =>
  (await post(server, PARSE, bytes, fields)).json();

export function workbook(sheets, bookType = 'xlsx') {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  }
  return XLSX.write(book, { bookType, type: 'buffer' });
}

/** Each row in the form of `expected.json`: its five values, or its name and the fields in error. */
export const outcomes = ({ content }) =>
  content.rows.map(({ insured: { name, idType, idNumber, birthDate, gender }, problems }) => {
    const errors = problems.filter(({ severity }) => severity === 'error');
    return errors.length > 0
      ? { name, error: errors.map(({ field }) => field).join() }
      : { name, idType, idNumber, birthDate, gender };
  });
