import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    name: '姓名',
    nameHint: '请仔细核对，与证件保持一致',
    idType: '证件类型',
    idNumber: '证件号码',
    restore: '恢复刚才的输入',
    birthDate: '出生日期',
    gender: '性别',
    fromId: '已根据证件号码填写',
  },
  {
    name: 'Name',
    nameHint: 'Check carefully and keep consistent with ID',
    idType: 'ID type',
    idNumber: 'ID number',
    restore: 'Restore what I typed',
    birthDate: 'Date of birth',
    gender: 'Gender',
    fromId: 'Filled in from the ID number',
  },
);
