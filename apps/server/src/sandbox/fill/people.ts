import { checkResidentId, ID_TYPE, type Holder, type IsoDate } from '@baodan/validators';
import { SAMPLE_COMPANIES } from '../sample-companies';
import type { Dice } from './dice';

// Everyone here is made up.

const spelled = (list: string) =>
  list
    .split(' ')
    .map((word) => ({ zh: word.replace(/[A-Z]/g, ''), latin: word.replace(/[^A-Z]/g, '') }));

const SURNAMES = spelled(
  '王WANG 李LI 张ZHANG 陈CHEN 刘LIU 杨YANG 黄HUANG 赵ZHAO 吴WU 徐XU 孙SUN 何HE 郭GUO 高GAO 罗LUO 郑ZHENG 梁LIANG 宋SONG 唐TANG 韩HAN 苏SU 叶YE 程CHENG 陆LU',
);
const GIVEN = {
  F: spelled(
    '雨桐YUTONG 若溪RUOXI 清妍QINGYAN 书瑶SHUYAO 静姝JINGSHU 语嫣YUYAN 安然ANRAN 思琪SIQI 婉宁WANNING 芷晴ZHIQING 悦YUE 岚LAN 念慈NIANCI 映雪YINGXUE',
  ),
  M: spelled(
    '子墨ZIMO 景行JINGXING 云舟YUNZHOU 嘉树JIASHU 明远MINGYUAN 承宇CHENGYU 亦凡YIFAN 星河XINGHE 修文XIUWEN 柏川BAICHUAN 朗LANG 岳YUE 立恒LIHENG 致远ZHIYUAN',
  ),
};
const DISTRICTS = ['310104', '110105', '440305', '330106', '510107', '320102', '420106', '610113'];
const CREDIT_CODE = '03';

const twoDigits = (number: number) => String(number).padStart(2, '0');

export type Someone = ReturnType<typeof personAged>;

/** On that day they are `age`, or a year less. */
export function personAged(
  dice: Dice,
  age: number,
  on: IsoDate,
  gender = dice.pick(['F', 'M'] as const),
) {
  const [surname, given] = [dice.pick(SURNAMES), dice.pick(GIVEN[gender])];
  const born = [
    Number(on.slice(0, 4)) - age,
    twoDigits(dice.between(1, 12)),
    twoDigits(dice.between(1, 28)),
  ];
  const sequence = dice.between(50, 499) * 2 + Number(gender === 'M');
  const body = `${dice.pick(DISTRICTS)}${born.join('')}${sequence}`;
  const check = '0123456789X'.split('').find((last) => !checkResidentId(body + last));
  return {
    name: surname.zh + given.zh,
    idType: ID_TYPE.residentId,
    idNumber: `${body}${check}`,
    birthDate: born.join('-'),
    gender,
    pinyin: `${surname.latin} ${given.latin}`,
    passportNumber: `EM${dice.between(1_000_000, 9_999_999)}`,
  };
}

export const contactOf = (dice: Dice, { pinyin }: Someone) => ({
  mobile: `138000${dice.between(10_000, 99_999)}`,
  email: `${pinyin.toLowerCase().replace(' ', '.')}@example.com`,
});

export function asHolder(dice: Dice, person: Someone): Holder {
  const { name, idType, idNumber, birthDate, gender } = person;
  return { holderType: 'I', name, idType, idNumber, birthDate, gender, ...contactOf(dice, person) };
}

export function companyOf(dice: Dice, contact: Someone): Holder {
  const { name, idNumber } = dice.pick(SAMPLE_COMPANIES);
  return {
    holderType: 'C',
    name,
    idType: CREDIT_CODE,
    idNumber,
    birthDate: '',
    gender: '',
    contactName: contact.name,
    ...contactOf(dice, contact),
  };
}
