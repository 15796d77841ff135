import { business, place, residentId } from './invent.js';
import { at, barcode, chineseDate, SANS, seal, SERIF, sheet, spread } from './print.js';

/** What each form of business calls its type, its head and its address. */
const WORDING = {
  company: ['有限责任公司（自然人投资或控股）', '法定代表人', '住所'],
  branch: ['有限责任公司分公司', '负责人', '营业场所'],
  trader: ['个体工商户', '经营者', '经营场所'],
};
const SCOPE =
  '一般项目：技术服务、技术开发、技术咨询；日用百货销售；会议及展览服务；企业管理咨询；国内贸易代理。（除依法须经批准的项目外，凭营业执照依法自主开展经营活动）';
const WIDE = { width: 1680, height: 1188 };
const TALL = { width: 1188, height: 1680 };

/** Labels beside values, which wrap. */
function column({ x, y, labelWidth, valueWidth, size, gap }, rows) {
  const cells = rows.map(
    ([label, value]) =>
      `<b style="font-family:${SANS}">${spread(label, labelWidth)}</b><span style="word-break:break-all">${value}</span>`,
  );
  const grid = `display:grid;grid-template-columns:${labelWidth}px ${valueWidth}px;gap:${gap}px ${size * 0.8}px`;
  return at(x, y, size, cells.join(''), grid);
}

function certificate(chance, { width, height }, title, parts) {
  const centred = `width:${width}px;text-align:center`;
  const heading = `${centred};font-weight:700;letter-spacing:18px;color:${chance.pick(['#a5802d', '#222'])}`;
  const frame = [
    at(40, 40, 0, '', `width:${width - 96}px;height:${height - 96}px;border:8px double #b99b55`),
    at(0, 50, 110, '✪', `${centred};color:#c8302c`),
    at(0, 200, 96, title, heading),
    at(0, 335, 30, chance.pick(['（副 本）', '']), centred),
    at(width - 620, height - 265, 30, '登 记 机 关'),
    at(width - 470, height - 170, 26, chineseDate(chance.date(2019, 2025))),
    seal(width - 430, height - 340, chance),
    at(width - 450, height - 38, 20, '国家市场监督管理总局监制'),
  ];
  // Copies are often stamped by their holder, wherever the stamp happens to land.
  if (chance.happens(0.4))
    frame.push(seal(chance.whole(250, width - 500), chance.whole(400, 650), chance));
  const [paper, font] = ['#f8f5e8', chance.pick([SERIF, SERIF, SANS])];
  return sheet(chance, { width, height, paper, font, parts: [...parts, ...frame] });
}

export function businessLicence(chance) {
  const { whole, date, happens } = chance;
  const { form, fields } = business(chance);
  const [kind, head, seat] = WORDING[form];
  const [name, type] = [
    ['名称', fields.enterpriseName],
    ['类型', kind],
  ];
  const [person, address] = [
    [head, fields.legalPerson],
    [seat, fields.address],
  ];
  const scope = ['经营范围', SCOPE];
  const terms = [
    form === 'trader' ? ['组成形式', '个人经营'] : ['注册资本', `人民币${whole(1, 500)}0万元整`],
    ['成立日期', chineseDate(date(1998, 2024))],
    ['营业期限', `${chineseDate(date(1998, 2024))}至长期`],
  ];
  const setting = { size: whole(24, 28), gap: whole(20, 34), labelWidth: 165 };

  if (happens(0.4)) {
    const rows = [name, type, address, person, ...terms, scope];
    const parts = [
      at(520, 410, 26, `<b>统一社会信用代码</b>&emsp;${fields.idNo}`),
      column({ ...setting, x: 170, y: 490, valueWidth: whole(520, 680) }, rows),
      barcode(180, 1380, chance),
    ];
    return { fields, ...certificate(chance, TALL, '营业执照', parts) };
  }
  const parts = [
    at(130, 265, 29, `<b>统一社会信用代码</b><br>${fields.idNo}`, 'line-height:1.7'),
    barcode(1290, 240, chance),
    at(
      1425,
      240,
      18,
      '扫描二维码登录“国家企业信用信息公示系统”了解更多登记、备案、许可、监管信息。',
      'width:150px',
    ),
    column({ ...setting, x: 130, y: 470, valueWidth: whole(480, 590) }, [
      name,
      type,
      person,
      scope,
    ]),
    column({ ...setting, x: 970, y: 470, valueWidth: whole(370, 430) }, [
      ...terms.slice(0, whole(2, 3)),
      address,
    ]),
    at(90, 1150, 20, '国家企业信用信息公示系统网址：'),
  ];
  return { fields, ...certificate(chance, WIDE, '营业执照', parts) };
}

export function foodLicence(chance) {
  const { whole, date, happens, pick, digits } = chance;
  const { form, code, fields: operator } = business(chance);
  const hasOwnId = form === 'trader' && happens(0.5);
  const fields = {
    ...operator,
    idNo: hasOwnId ? residentId(chance, code, date(1960, 2000)) : operator.idNo,
    licenseNo: `JY${pick('123')}${code}${digits(7)}`,
    invalidate: date(2026, 2031),
  };
  const isOlder = happens(0.6);
  const holder = [
    ['经营者名称：', fields.enterpriseName],
    ...(isOlder
      ? [
          ['社会信用代码：', fields.idNo],
          ['（身份证号码）', ''],
        ]
      : [['统一社会信用代码：', fields.idNo]]),
    ['法定代表人（负责人）：', fields.legalPerson],
    ['住所：', happens(0.5) ? fields.address : place(chance).address],
    ['经营场所：', fields.address],
    ['主体业态：', pick(['餐饮服务经营者', '食品销售经营者', '单位食堂'])],
    ['经营项目：', '热食类食品制售；预包装食品销售（含冷藏冷冻食品）'],
  ];
  const office = [
    ['许可证编号：', fields.licenseNo],
    ['日常监督管理机构：', '样本市市场监督管理局'],
    ['投诉举报电话：', '12315'],
    ['签发人：', '样本'],
  ];
  const size = whole(23, 26);
  const setting = { size, gap: whole(14, 26), labelWidth: size * 11, y: 430 };
  const until = chineseDate(fields.invalidate).replace(/[年月日]/g, pick(['$&', '&emsp;$&&emsp;']));
  const page = happens(0.65) ? WIDE : TALL;
  const columns =
    page === WIDE
      ? [
          column({ ...setting, x: 110, valueWidth: whole(440, 520) }, holder),
          column({ ...setting, x: 1010, labelWidth: size * 9, valueWidth: 320 }, office),
        ]
      : [
          column({ ...setting, x: 140, valueWidth: whole(480, 620) }, [
            office[0],
            ...holder,
            ...office.slice(1),
          ]),
        ];
  const parts = [...columns, at(130, page.height - 150, 27, `<b>有效期至</b>&emsp;${until}`)];
  return { fields, ...certificate(chance, page, '食品经营许可证', parts) };
}
