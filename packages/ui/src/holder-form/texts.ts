import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    title: '投保人',
    scan: '拍照填写',
    lead: '购买保险的人，须年满 18 周岁。',
    mobile: '手机号',
    email: '邮箱',
  },
  {
    title: 'Policyholder',
    scan: 'Fill in from a photo',
    lead: 'The person who buys the policy, aged 18 or over.',
    mobile: 'Mobile number',
    email: 'Email',
  },
);
