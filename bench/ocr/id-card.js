import { chineseName, place, residentId, uyghurName } from './invent.js';
import { at, MACHINE_FONTS, portrait, SANS, sheet } from './print.js';

const LABELS = [
  [62, 78, '姓 名'],
  [62, 158, '性 别'],
  [290, 158, '民 族'],
  [62, 238, '出 生'],
  [62, 318, '住 址'],
  [62, 522, '公民身份号码'],
];
const SECOND_LANGUAGE = {
  维吾尔: ['ئىسمى', 'جىنسى', 'مىللىتى', 'تۇغۇلغان', 'ئادرېسى', 'كىملىك نومۇرى'],
  壮: ['SINGQMINGZ', 'SINGQBIED', 'MINZCUZ', 'SENG', 'DIEGYOUQ', 'GUNGHMINZ SINHFWN HAUMAJ'],
};

export function idCard(chance) {
  const { pick, whole, date } = chance;
  const people = pick(['汉', '汉', '汉', '汉', '回', '满', '壮', '维吾尔', '维吾尔']);
  const name = people === '维吾尔' ? uyghurName(chance) : chineseName(chance).join('');
  const { code, address } = place(chance);
  const birthDate = date(1945, 2018);
  const idNumber = residentId(chance, code, birthDate);
  const gender = idNumber[16] % 2 ? 'M' : 'F';
  const [year, month, day] = birthDate.split('-').map(Number);

  // The personal details are printed on a ready-made card, and never quite in register.
  const [right, down, weight] = [whole(-4, 10), whole(-6, 6), pick([400, 400, 700])];
  const entry = (x, y, size, text, style = '') =>
    at(x + right, y + down, size, text, `font-weight:${weight};${style}`);
  const label = (x, y, text, size = 25) => at(x, y, size, text, 'color:#2f7fb8;word-spacing:12px');
  const parts = [
    ...LABELS.map(([x, y, text]) => label(x, y, text)),
    ...(SECOND_LANGUAGE[people] ?? []).map((text, n) =>
      label(LABELS[n][0], LABELS[n][1] - 20, text, 16),
    ),
    people === '维吾尔' ? entry(180, 26, 28, 'ئۈلگە نۇسخا ئىسىم') : '',
    entry(180, 68, name.length > 7 ? 32 : 39, name.length === 2 ? [...name].join('　') : name),
    entry(180, 152, 32, gender === 'M' ? '男' : '女'),
    entry(390, 152, 32, people),
    entry(180, 232, 32, year) + label(280, 238, '年'),
    entry(335, 232, 32, month) + label(385, 238, '月'),
    entry(435, 232, 32, day) + label(488, 238, '日'),
    entry(180, 312, 32, address, 'width:390px;line-height:1.5;word-break:break-all'),
    entry(
      330,
      512,
      42,
      idNumber,
      `letter-spacing:${whole(2, 6)}px;font-family:${pick([SANS, ...MACHINE_FONTS])}`,
    ),
    portrait(640, 90, 300),
  ];
  const paper = 'linear-gradient(110deg,#e3eef6,#f6eef0 55%,#e6f1f3)';
  return {
    fields: { name, gender, birthDate, idNumber },
    ...sheet(chance, { width: 1000, height: 630, paper, font: SANS, parts }),
  };
}
