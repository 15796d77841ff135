import type { Option } from './option';

export const GENDERS: readonly Option[] = [
  { value: 'M', zh: '男', en: 'Male' },
  { value: 'F', zh: '女', en: 'Female' },
];

export const GENDERS_OR_UNKNOWN: readonly Option[] = /* @__PURE__ */ GENDERS.concat({
  value: '',
  zh: '未知',
  en: 'Unknown',
});

export const HOLDER_TYPES: readonly Option[] = [
  { value: 'I', zh: '个人', en: 'Individual' },
  { value: 'C', zh: '企业或团体', en: 'Company or group', also: ['企业', '团体', 'company'] },
  { value: '99', zh: '其他', en: 'Other' },
];

export const BENEFICIARY_TYPES: readonly Option[] = [
  { value: '1', zh: '法定', en: 'Legal' },
  { value: '4', zh: '指定', en: 'Designated' },
];

export const MARITAL_STATUSES: readonly Option[] = [
  { value: '1', zh: '未婚', en: 'Unmarried' },
  { value: '2', zh: '已婚', en: 'Married' },
  { value: '3', zh: '离异', en: 'Divorced' },
  { value: '0', zh: '未知', en: 'Unknown' },
];

/** Whether an insured person does high-risk work: the wire's `biddingDocumentid`. */
export const HIGH_RISK_ANSWERS: readonly Option[] = [
  { value: '1', zh: '是', en: 'Yes', also: ['y'] },
  { value: '2', zh: '否', en: 'No', also: ['n'] },
];

export const LANGUAGES: readonly Option[] = [
  { value: 'zh-cn', zh: '简体中文', en: 'Simplified Chinese' },
  { value: 'en-us', zh: '英文', en: 'English' },
];

export const MATERIAL_LANGUAGES: readonly Option[] = [
  { value: '1', zh: '中文', en: 'Chinese', also: ['zh-cn'] },
  { value: '2', zh: '英文', en: 'English', also: ['en-us'] },
];
