import { pinyin } from 'pinyin-pro';
import { chineseName } from './invent.js';
import { encodeName, machineZone } from './machine-zone.js';
import { at, MACHINE_FONTS, portrait, SANS, SERIF, sheet } from './print.js';

const MONTHS = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');
const SURNAMES =
  `HALVORSEN,OKONKWO,DE LA ROSA,WHITLOCK,KOWALCZYK,NAKAMORI,FAIRBANKS-LEE,MÜLLERSEN,QUILL,
VAN DER BEEK,LINDQVIST,BELLAMY,CASTIGLIONE,ROOKWOOD,PARK`.split(/,\s*/);
const GIVEN = 'ANNA MARIA JOHN ERIK CHLOE OLIVER KENJI SOFIA LUCAS ISOBEL MAX NOOR JACK'.split(' ');
/** Each state's code, its name, and its numbers with 9 for a digit and A for a letter. */
const STATES = [
  ['USA', 'UNITED STATES OF AMERICA', 'A99999999'],
  ['GBR', 'BRITISH CITIZEN', '999999999'],
  ['FRA', 'FRANÇAISE', '99AA99999'],
  ['D', 'DEUTSCH', 'A99A99A99'],
  ['JPN', 'JAPAN', 'AA9999999'],
  ['CAN', 'CANADIAN', 'AA999999'],
  ['AUS', 'AUSTRALIAN', 'AA9999999'],
];

const entry = (x, y, label, value, size = 27) =>
  at(x, y, 17, label, `color:#35607f;font-family:${SANS}`) + at(x, y + 23, size, value);

function printedDate(date, style) {
  const [year, month, day] = date.split('-');
  const name = MONTHS[month - 1];
  if (style === 'dots') return `${day}.${month}.${year}`;
  return `${day} ${style === 'chinese' ? `${Number(month)}月/` : ''}${name} ${year}`;
}

function numberLike(form, { pick }) {
  return form.replace(/[A9]/g, (sign) =>
    pick(sign === 'A' ? 'ABCEFGHJKLMNPRTVWXYZ' : '0123456789'),
  );
}

function chinese(chance, { gender, birthDate, issued, invalidate }) {
  const han = chineseName(chance);
  const [surname, given] = han.map((part, n) =>
    pinyin(part, { toneType: 'none', separator: '', surname: n ? 'off' : 'all' })
      .replace('ü', 'yu')
      .toUpperCase(),
  );
  const isOlder = chance.happens(0.25);
  const name = han.join('');
  const optional = isOlder ? `19${chance.digits(6)}` : chance.pick(['', encodeName(name)]);
  const nameParts = isOlder
    ? entry(400, 175, '姓/Surname', `${han[0]}/${surname}`) +
      entry(400, 240, '名/Given names', `${han[1]}/${given}`)
    : entry(400, 175, '姓名/Name', name, 33) + at(400, 245, 27, `${surname}, ${given}`);
  return {
    holder: { type: 'PO', state: 'CHN', surname, given, optional },
    name,
    idNumber: numberLike(isOlder ? 'G99999999' : chance.pick(['E99999999', 'EA9999999']), chance),
    parts: [
      at(270, 28, 30, '中华人民共和国 PEOPLE’S REPUBLIC OF CHINA', 'color:#35607f'),
      nameParts,
      entry(400, 315, '性别/Sex', gender === 'M' ? '男/M' : '女/F'),
      entry(550, 315, '国籍/Nationality', '中国/CHINESE'),
      entry(830, 315, '出生日期/Date of birth', printedDate(birthDate)),
      entry(400, 400, '出生地点/Place of birth', chance.pick(['上海/SHANGHAI', '江苏/JIANGSU'])),
      entry(830, 400, '签发日期/Date of issue', printedDate(issued, 'chinese')),
      entry(400, 485, '签发地点/Place of issue', chance.pick(['北京/BEIJING', '广东/GUANGDONG'])),
      entry(830, 485, '有效期至/Date of expiry', printedDate(invalidate, 'chinese')),
      entry(400, 570, '签发机关/Authority', '样本出入境管理局'),
      entry(830, 570, '持照人签名/Bearer’s signature', ''),
    ],
  };
}

function foreign(chance, { gender, birthDate, issued, invalidate }) {
  const { pick, happens, digits } = chance;
  const [state, nationality, numberForm] = pick(STATES);
  const printed = pick(SURNAMES);
  const surname = printed.replace('Ü', 'UE');
  const given = happens(0.5) ? pick(GIVEN) : `${pick(GIVEN)} ${pick(GIVEN)}`;
  const style = pick(['dots', 'words']);
  return {
    holder: { type: 'P', state, surname, given, optional: happens(0.4) ? digits(9) : '' },
    idNumber: numberLike(numberForm, chance),
    parts: [
      entry(400, 175, 'Surname / Nom', printed),
      entry(400, 240, 'Given names / Prénoms', given),
      entry(400, 315, 'Nationality / Nationalité', nationality),
      entry(400, 390, 'Date of birth / Date de naissance', printedDate(birthDate, style)),
      entry(400, 465, 'Sex / Sexe', gender),
      entry(600, 465, 'Place of birth / Lieu de naissance', 'SAMPLETON'),
      entry(400, 540, 'Date of issue', printedDate(issued, style)),
      entry(830, 540, 'Authority / Autorité', 'SPECIMEN OFFICE'),
      entry(400, 610, 'Date of expiry', printedDate(invalidate, style)),
    ],
  };
}

export function passport(chance) {
  const { pick, date, happens } = chance;
  const facts = { gender: pick('MF'), birthDate: date(1945, 2016), invalidate: date(2027, 2035) };
  const issue = happens(0.6) ? chinese : foreign;
  const { holder, name, idNumber, parts } = issue(chance, { ...facts, issued: date(2018, 2025) });
  const insEnName = `${holder.surname} ${holder.given}`.replace('-', ' ');
  const nationality = holder.state === 'D' ? 'DEU' : holder.state;
  const fields = { name: name ?? insEnName, insEnName, idNumber, nationality, ...facts };

  const cell = (sign) =>
    `<span style="display:inline-block;width:25.4px">${sign.replace('<', '&lt;')}</span>`;
  const style = `white-space:nowrap;font-family:${pick(MACHINE_FONTS)}`;
  parts.push(
    at(70, 95, 32, '护照 PASSPORT'.slice(name ? 0 : 3), 'color:#35607f'),
    entry(400, 100, name ? '类型/Type' : 'Type', 'P'),
    entry(550, 100, name ? '国家码/Country Code' : 'Code', holder.state),
    entry(830, 100, name ? '护照号码/Passport No.' : 'Passport No.', idNumber, 32),
    portrait(55, 200, 300),
    ...machineZone(holder, fields).map((line, n) =>
      at(62, 725 + n * 63, 36, [...line].map(cell).join(''), style),
    ),
  );
  const paper = 'linear-gradient(#eef1e6,#f3e9e6 60%,#f4f4ee)';
  const font = pick([SANS, SANS, SERIF]);
  return { fields, ...sheet(chance, { width: 1250, height: 880, paper, font, parts }) };
}
