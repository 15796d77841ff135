import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    shownOnce: '请立即保存。关闭后不再显示。',
    stored: '我已保存',
    saved: '已保存',
    save: '保存',
    back: '返回列表',
  },
  {
    shownOnce: 'Store this now. It is not shown again.',
    stored: 'I have stored it',
    saved: 'Saved',
    save: 'Save',
    back: 'Back to the list',
  },
);
