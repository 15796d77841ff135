import { checkMobile } from '../contact/phone';
import { cleanName, hasChinese } from '../identity/clean-name';
import { cleanIdNumber } from '../identity/id-number';
import { ID_TYPES } from '../identity/id-type-options';
import { checkInsuredName } from '../identity/names';
import { GENDERS } from '../options/lists';
import { optionValue } from '../options/option';
import { RELATIONSHIPS } from '../people/relationships';
import { repairRadicals } from '../text/radicals';
import { hasIdNumber } from './cells';
import { looksLikeDate } from './dates';
import type { Column } from './types';

/** What a value is, going by nothing but itself. */
export function kindOf(text: string): Column | undefined {
  const number = cleanIdNumber(text);
  if (number.length <= 24 && hasIdNumber(number) && !hasChinese(number)) return 'idNumber';
  if (!checkMobile(text)) return 'mobile';
  if (looksLikeDate(text)) return 'birthDate';
  if (/\d/.test(text)) return undefined;
  if (optionValue(GENDERS, text)) return 'gender';
  if (optionValue(ID_TYPES, text)) return 'idType';
  if (optionValue(RELATIONSHIPS, text)) return 'relationship';
  if (checkInsuredName(repairRadicals(text))?.severity !== 'error') return 'name';
}

const COMMON_SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤欧';
const UNIT_OR_JOB = /..[部科组室处厂店队员师工省市]$/;
const TITLE = /(?:中心|公司|车间|经理|主管|总监|主任|老师|先生|女士|作业|名单|清单|人员)$/;
const OTHER_WORDS =
  '司机 会计 工人 保安 普工 在职 正式 中国 汉族 你好 您好 好的 谢谢 收到 新增 增员 减员 增加 减少 加保 减保 退保 入职 离职 如下 辛苦了 北京 天津 上海 重庆 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南 陕西 甘肃 青海 内蒙古 广西 西藏 宁夏 新疆';

/** Tells a name from a department or a job beside it: 1 likely, 0 possible, -1 unlikely. */
export function nameLikeness(text: string): number {
  const name = cleanName(repairRadicals(text));
  if (!hasChinese(name)) return /(?:^| )[^\p{Lu} ]/u.test(name) ? -1 : Number(name.includes(' '));
  if (name.includes('·')) return 1;
  const hasSurname = COMMON_SURNAMES.includes(name.charAt(0));
  if (name.length > 4 || TITLE.test(name) || OTHER_WORDS.split(' ').includes(name)) return -1;
  if (UNIT_OR_JOB.test(name) && !(hasSurname && name.length === 3)) return -1;
  return hasSurname && name.length > 1 ? 1 : 0;
}
