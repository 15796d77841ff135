import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    title: '请阅读投保文件',
    lead: '它们说明了保什么、不保什么，以及如何退保。',
    empty: '本产品未配置该文件!',
    agreed: '✓ 已同意',
    toRead: '必读',
    optional: '选读',
    consent: '我已阅读并同意以上文件，并已了解其中免除保险人责任的内容。',
    progress: '第 {{number}} 份，共 {{total}} 份',
    scroll: '请滑动至底部后再同意',
    agree: '我已阅读并同意',
    disagree: '不同意',
  },
  {
    title: 'Read the documents',
    lead: 'They say what is covered, what is not, and how to cancel.',
    empty: 'This product has no documents.',
    agreed: '✓ Agreed',
    toRead: 'Required',
    optional: 'Optional',
    consent: 'I have read and agree to these documents, and I understand the exclusions in them.',
    progress: 'Document {{number}} of {{total}}',
    scroll: 'Please scroll to the end before agreeing',
    agree: 'I have read and agree',
    disagree: 'Disagree',
  },
);
