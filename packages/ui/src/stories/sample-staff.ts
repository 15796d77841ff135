import type { InsuredRules } from '@baodan/api-client';
import { addDays, checkResidentId, type OccupationNode } from '@baodan/validators';

// Made-up people and occupations for stories.

export const GROUP_RULES: InsuredRules = {
  family: 'group-accident',
  today: '2027-01-10',
  ageRule: { minYears: 16, maxYears: 65 },
  idTypes: ['1', '2', '99'],
  maxInsured: 9_999,
  asks: ['occupationCode'],
  occupationClasses: [1, 2, 3, 4],
};

const job = (value: string, text: string, occupationClass: number, disabled?: boolean) => ({
  value,
  text,
  occupationClass,
  disabled,
});
const branch = (value: string, text: string, ...children: OccupationNode[]) => ({
  value,
  text,
  children,
});

export const OCCUPATIONS: OccupationNode[] = [
  branch(
    '01',
    '办公与专业服务',
    branch('0101', '办公室', job('010101', '内勤人员', 1), job('010104', '销售人员', 2)),
    branch('0102', '技术', job('010201', '软件开发人员', 1), job('010202', '工程师', 2)),
  ),
  branch(
    '02',
    '商业与生活服务',
    branch('0202', '物业', job('020202', '门卫', 3), job('020203', '高楼外墙清洁工', 6)),
  ),
  branch(
    '03',
    '制造、建筑与物流',
    branch('0301', '仓储运输', job('030101', '仓库管理员', 2), job('030102', '叉车司机', 4)),
    branch('0302', '生产施工', job('030201', '电子装配工', 3), job('030203', '爆破工', 4, true)),
  ),
];

const [SURNAMES, GIVEN] = ['林周沈许顾何陈刘', '晓棠砚秋望舒知行南枝清远'];
const JOBS = ['010101', '010104', '010202', '030101', '020202'];

export function staff(count: number) {
  return Array.from({ length: count }, (_, at) => {
    const body = `310104${addDays('1970-01-01', at).replaceAll('-', '')}${100 + (at % 899)}`;
    return {
      name: SURNAMES.charAt(at % 8) + GIVEN.charAt(at % 11) + GIVEN.charAt((at + 1) % 12),
      idNumber:
        [...'0123456789X'].map((last) => body + last).find((id) => !checkResidentId(id)) ?? '',
      occupationCode: JOBS[at % JOBS.length],
    };
  });
}

/** As copied from a spreadsheet, with three mistakes and one name to tidy. */
export const UNTIDY_LIST = `一月参保名单
姓名	证件类型	证件号码	出生日期	性别	职业
林晓舟	身份证	310104198803120023			内勤人员
周明远	身份证	3.30106E+17			仓库管理员
阿依古丽•买买提	身份证	650102199507210040			销售人员
陈守义	身份证	440106195802140039			门卫
MARIA KOVAC	护照	X4821907	1991-09-30	女	工程师
林晓舟	身份证	310104198803120023			内勤人员
合计	6`;
