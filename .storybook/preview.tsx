import { BaodanProvider, type BaodanProviderProps } from '@baodan/ui';
import type { Preview } from '@storybook/react-vite';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    language: {
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'zh-cn', title: '中文' },
          { value: 'en-us', title: 'English' },
        ],
      },
    },
  },
  initialGlobals: { language: 'zh-cn' },
  parameters: { a11y: { test: 'error' } },
  decorators: [
    (Story, { globals }) => (
      <BaodanProvider language={globals.language as BaodanProviderProps['language']}>
        <Story />
      </BaodanProvider>
    ),
  ],
};

export default preview;
