import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    title: '投保',
    back: '返回 {{name}}',
  },
  {
    title: 'Buy a policy',
    back: 'Back to {{name}}',
  },
);
