import { ID_TYPE } from '../identity/id-types';
import { hasIdNumber, textOf } from './cells';
import type { Cell, Column } from './types';

export interface Heading {
  column: Column;
  impliedIdType?: string | undefined;
  /** Such as "ID", which is as often a staff number. It counts only if the cells bear it out. */
  weak?: boolean;
}

const NUMBER = '(?:号码?|编号|编码|no|num|nr|number|code)';

// prettier-ignore
const MEANINGS: [Heading, string][] = [
  [{ column: 'name' }, '(?:中文|真实)?(?:姓名|名字)|中文名|(?:full|chinese|legal)?name|fullnames?'],
  [{ column: 'name', weak: true }, '|名称|名单'],
  [{ column: 'surname' }, '(?:英文|拼音)?姓(?:氏|拼音)?|surname|(?:last|family)name'],
  [{ column: 'middleName' }, 'middlenames?'],
  [{ column: 'givenName' }, '名(?:拼音)?|(?:first|given|fore)names?'],
  [{ column: 'pinyin' }, '(?:姓名)?拼音(?:名|姓名)?|英文(?:姓名|名字?)|(?:namein)?pinyin(?:name)?|(?:english|passport)name'],
  [{ column: 'idType' }, '(?:身份)?证件?(?:类型|类别|种类|名称)|(?:id|identity|identification|doc|document|iddocument|certificate|card)type|typeof(?:id|document)'],
  [{ column: 'idNumber', impliedIdType: ID_TYPE.residentId }, `(?:居民|公民)?身份证${NUMBER}?|公民身份号码|(?:resident|national|chinese)id(?:card)?${NUMBER}?|idcard${NUMBER}?`],
  [{ column: 'idNumber' }, `(?:有效)?(?:身份)?证件${NUMBER}|证号|身份证号?码?或?护照${NUMBER}?|(?:id|identity|identitycard|identification|doc|document|iddocument|certificate)${NUMBER}|id(?:or)?passport${NUMBER}?|passport(?:or)?id${NUMBER}?`],
  [{ column: 'idNumber', weak: true }, 'id|证件|号码|document'],
  [{ column: 'passportNumber' }, `(?:护照|passport)${NUMBER}?`],
  [{ column: 'birthDate' }, '出生(?:日期|年月日?|日|时间)?|生日|dob|dateofbirth|birth(?:date|day)|born'],
  [{ column: 'gender' }, '性别|男女|sex|gender'],
  [{ column: 'mobile' }, `(?:手机|(?:联系|移动)?电话)${NUMBER}?|联系方式|(?:mobile|cell|contact)?(?:phone|tel|telephone|mobile)${NUMBER}?`],
  [{ column: 'occupationCode' }, '(?:职业|工种)(?:代码|编码|编号|代号)|(?:occupation|job)code'],
  [{ column: 'occupationName' }, '(?:职业|工种)(?:名称)?|occupation(?:name)?'],
  [{ column: 'highRisk' }, '(?:是否)?(?:从事|涉及)?高(?:风险|危|处|空)(?:作业|工种|职业)?|highrisk(?:work|job)?'],
  [{ column: 'idExpiry' }, '(?:身份证|证件)(?:有效期(?:至|止期?|限|截止日?期?)?|到期日期?|失效日期|止期)|(?:id|document)expir(?:y|ation)(?:date)?'],
  [{ column: 'relationship' }, '(?:与投保人的?)?关系|relation(?:ship)?(?:to(?:policy)?holder)?'],
  [{ column: 'workUnit' }, '(?:工作|用工|所在)单位|workunit|employer'],
  [{ column: 'tier' }, '(?:保障)?层级|tier'],
  [{ column: 'dependantOf' }, `(?:所属员工|主被保险?人)(?:证件|身份证)${NUMBER}|depend[ae]ntof`],
];

/** The person whom the list is about. "Spouse's name" is about somebody else, and matches nothing. */
const SUBJECT =
  '(?:(?:被保险人|被保人|参保人员?|员工|职工|雇员|人员|成员|学生|学员|幼儿|儿童|游客|旅客|出行人|客户|本人)的?|(?:insured(?:person)?|employee|staff|member|travell?er|passenger|person)s?)?';

let patterns: [Heading, RegExp][] | undefined;

const TRADITIONAL = '證號碼類別護電話機職業險員聯絡關係種編稱';
const SIMPLIFIED = '证号码类别护电话机职业险员联系关系种编称';

function normalise(text: string): string {
  return text
    .toLowerCase()
    .replace(/[(（[【].*?[)）\]】]|必填|选填/g, '')
    .replace(/#$/, 'no')
    .replace(/[^a-z\p{Script=Han}]/gu, '')
    .replace(/./g, (character) => SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character)
    .replace('身分', '身份');
}

/** What a header cell or a label means. One in two languages may be known by either half. */
export function meaningOf(text: string): Heading | undefined {
  // A note in brackets is dropped below, unless it says whose column this is.
  if (text.length > 80 || isAboutSomeoneElse(/[(（].*/.exec(text)?.[0] ?? '')) return undefined;
  patterns ??= MEANINGS.map(([heading, words]) => [
    heading,
    new RegExp(`^${SUBJECT}(?:${words})$`),
  ]);
  const label = normalise(text);
  // 姓名（拼音）is not a note on the name, but another column.
  if (
    /[(（](?:拼音|英文|pinyin|english)[)）]/i.test(text) &&
    /^(?!.*(?:sur|first|last|given|family)).*(?:姓名|name)/.test(label)
  )
    return { column: 'pinyin' };
  const chinese = label.replace(/[a-z]/g, '');
  // Where the Chinese half is unknown, the other half may be as misleading as "Name" in 配偶 Name.
  for (const form of [label, chinese].filter(Boolean)) {
    const found = patterns.find(([, pattern]) => pattern.test(form));
    if (found) return found[0];
  }
}

export const isAboutSomeoneElse = (text: string) =>
  /配偶|联系人|受益人|投保人|家属|家长|子女|父|母|监护|经办|银行|卡号|账号|spouse|emergency|beneficiar|holder|manager|bank|account/i.test(
    text,
  );

export interface Header {
  headings: (Heading | undefined)[];
  labels: string[];
  /** How many different meanings it has. */
  known: number;
}

/** Reads a row as a header. Given the row above, the two are read as a header of two storeys. */
export function readHeader(
  cells: readonly Cell[],
  above: readonly Cell[] = [],
): Header | undefined {
  const length = Math.max(cells.length, above.length);
  const own = Array.from({ length }, (_, at) => textOf(cells[at]));
  if ([...own, ...above.map(textOf)].some(hasIdNumber)) return undefined;
  let group = '';
  const labels: string[] = [];
  const headings = own.map((text, at) => {
    const upper = textOf(above[at]);
    // A merged cell has its text in the first column that it spans.
    group = upper || group;
    labels.push(text ? group + text : upper);
    if (!text) return meaningOf(upper);
    return meaningOf(group + text) ?? (isAboutSomeoneElse(group) ? undefined : meaningOf(text));
  });
  const sure = new Set(
    headings.flatMap((heading) => (heading && !heading.weak ? heading.column : [])),
  );
  const isAboutPeople = (['name', 'surname', 'pinyin', 'idNumber'] as const).some((column) =>
    sure.has(column),
  );
  const known = new Set(headings.flatMap((heading) => heading?.column ?? [])).size;
  return isAboutPeople ? { headings, labels, known } : undefined;
}
