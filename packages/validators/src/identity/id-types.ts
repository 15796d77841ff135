import type { Option } from '../options/option';

/** The types that the rules treat specially. */
export const ID_TYPE = {
  residentId: '1',
  passport: '2',
  foreignPassport: '10',
  foreignPermanent: '23',
  none: '24',
  residencePermit: '26',
  other: '99',
} as const;

// prettier-ignore
export const ID_TYPES: readonly Option[] = [
  { value: '1', zh: '身份证', en: 'Resident ID card', also: ['居民身份证', '中国居民身份证', '中华人民共和国居民身份证', '二代身份证', '大陆身份证', '身份證', 'ID', 'ID card', 'identity card', 'resident ID', 'national ID', 'Chinese ID', 'PRC ID'] },
  { value: '2', zh: '护照', en: 'Passport', also: ['中国护照', '普通护照', '護照', 'Chinese passport'] },
  { value: '3', zh: '军官证', en: 'Officer card' },
  { value: '4', zh: '港澳通行证', en: 'Hong Kong/Macao permit', also: ['往来港澳通行证'] },
  { value: '5', zh: '驾驶证', en: 'Driving licence', also: ['驾照', "driver's license"] },
  { value: '6', zh: '台胞证', en: 'Taiwan compatriot card' },
  { value: '7', zh: '临时身份证', en: 'Temporary ID' },
  { value: '8', zh: '出生证', en: 'Birth certificate', also: ['出生证明', '出生医学证明'] },
  { value: '9', zh: '户口簿', en: 'Household register', also: ['户口本'] },
  { value: '10', zh: '外国护照', en: 'Foreign passport', also: ['外籍护照'] },
  { value: '11', zh: '士兵证', en: 'Soldier card' },
  { value: '12', zh: '台湾居民来往大陆通行证', en: 'Mainland permit for Taiwan residents' },
  { value: '13', zh: '工作证', en: 'Work permit' },
  { value: '14', zh: '学生证', en: 'Student card' },
  { value: '15', zh: '军官退休证', en: 'Retired officer card' },
  { value: '16', zh: '警官证', en: 'Police card' },
  { value: '17', zh: '旅行证', en: 'Travel document' },
  { value: '18', zh: '台湾居民居住证', en: 'Taiwan resident card' },
  { value: '19', zh: '大陆居民往来台湾通行证', en: 'Mainland-to-Taiwan permit' },
  { value: '20', zh: '港澳居民居住证', en: 'Hong Kong/Macao resident card' },
  { value: '21', zh: '港澳居民来往内地通行证', en: 'Mainland permit for Hong Kong/Macao residents' },
  { value: '22', zh: '回乡证', en: 'Return permit', also: ['港澳回乡证'] },
  { value: '23', zh: '外国人永久居留身份证', en: 'Foreign permanent residence card', also: ['外国人永久居留证', '永居证'] },
  { value: '24', zh: '无证件', en: 'No document' },
  { value: '25', zh: '港澳身份证', en: 'Hong Kong/Macao ID', also: ['香港身份证', '澳门身份证'] },
  { value: '26', zh: '港澳台居民居住证', en: 'Hong Kong/Macao/Taiwan resident card', also: ['港澳台居住证'] },
  { value: '99', zh: '其他', en: 'Other', also: ['其它', '其他证件', 'others'] },
];

export function isPassport(idType: string): boolean {
  return idType === ID_TYPE.passport || idType === ID_TYPE.foreignPassport;
}

/** A temporary ID and a household register bear the number of the resident ID. */
export function bearsResidentId(idType: string): boolean {
  return idType === ID_TYPE.residentId || idType === '7' || idType === '9';
}

/** The types held by foreigners and by residents of Hong Kong, Macao and Taiwan. */
export function isNonMainlandId(idType: string): boolean {
  return ['6', '10', '12', '18', '20', '21', '22', '23', '25', '26'].includes(idType);
}

/** `01` is another way to write `1`. */
export const plainIdType = (idType: string) => (idType[0] === '0' ? idType.slice(1) : idType);
