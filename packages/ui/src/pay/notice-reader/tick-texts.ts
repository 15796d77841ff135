import { defineTexts } from '../../base/language/define-texts';

/** What is ticked. An offer shows these without the reader, whose name their keys keep. */
export const useText = defineTexts(
  {
    consent: '我已阅读并同意以上文件，并已了解其中免除保险人责任的内容。',
    residency: '{{names}} 在过去一年内于中国大陆居住或工作超过 183 天。',
    employment:
      '每位被保险人都是在中国大陆受雇的全职员工，职业为 1 或 2 类（如办公室或销售工作）。',
  },
  {
    consent: 'I have read and agree to these documents, and I understand the exclusions in them.',
    residency:
      '{{names}} lived or worked in mainland China for more than 183 days of the past year.',
    employment:
      'Everyone insured is a full-time employee hired in mainland China, in occupation class 1 or 2, such as office or sales work.',
  },
  'noticeReader',
);
