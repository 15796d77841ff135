const filled = (text, length) => text.replace(/[ -]/g, '<').padEnd(length, '<').slice(0, length);
const shortDate = (date) => date.slice(2).replaceAll('-', '');

function checked(text) {
  const values = [...text].map((sign, at) => (parseInt(sign, 36) || 0) * [7, 3, 1][at % 3]);
  return text + (values.reduce((sum, value) => sum + value) % 10);
}

/** The two lines at the foot of a passport, by ICAO 9303. */
export function machineZone({ type, state, surname, given, optional }, fields) {
  const number = checked(filled(fields.idNumber, 9));
  const born = checked(shortDate(fields.birthDate));
  const rest = checked(shortDate(fields.invalidate)) + checked(filled(optional, 14));
  const overall = checked(number + born + rest).at(-1);
  return [
    filled(`${filled(type, 2)}${filled(state, 3)}${surname}<<${given}`, 44),
    number + filled(state, 3) + born + fields.gender + rest + overall,
  ];
}

const gbk = new TextDecoder('gb18030');
const GBK_CODES = new Map(
  Array.from({ length: 0x7e00 }, (_, n) => 0x8100 + n).map((code) => [
    gbk.decode(Uint8Array.of(code >> 8, code & 0xff)),
    code.toString(16),
  ]),
);

/** A name as a Chinese electronic passport has it in the second line: GBK, with A to P for 0 to 15. */
export const encodeName = (name) =>
  [...name]
    .map((character) => GBK_CODES.get(character))
    .join('')
    .replace(/./g, (digit) => String.fromCharCode(65 + parseInt(digit, 16)));
