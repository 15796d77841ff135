import * as XLSX from '@e965/xlsx';

/** A list as Excel saves it: compressed, with shared strings. */
export function workbookOf(list, bookType = 'xlsx') {
  const rows = list.map(({ name, idNumber, birthDate, gender }) => [
    name,
    '身份证',
    idNumber,
    birthDate,
    gender,
  ]);
  const sheet = XLSX.utils.aoa_to_sheet(
    [['姓名', '证件类型', '证件号码', '出生日期', '性别'], ...rows],
    { dense: true },
  );
  const options = { bookType, type: 'buffer', bookSST: true, compression: true };
  return XLSX.write(XLSX.utils.book_new(sheet, '名单'), options);
}
