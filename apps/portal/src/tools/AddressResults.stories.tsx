import type { ResolvedAddress } from '@baodan/api-client';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { InPortal } from '../shell/InPortal';
import { AddressResults } from './AddressResults';

const RESOLVED: ResolvedAddress = {
  ...{ text: '上海徐汇示例路 1 号', status: 'resolved', detail: '示例路 1 号' },
  province: { code: '310000', name: '上海市' },
  city: { code: '310100', name: '上海市' },
  district: { code: '310104', name: '徐汇区' },
};

const meta = {
  title: 'Portal/Address results',
  component: AddressResults,
  tags: ['!autodocs'],
  args: { rows: [RESOLVED], workbook: fn(() => Promise.reject(new Error('This needs a server.'))) },
  decorators: (Story) => (
    <InPortal>
      <Story />
    </InPortal>
  ),
} satisfies Meta<typeof AddressResults>;
export default meta;

export const Resolved: StoryObj<typeof meta> = {
  play: ({ canvas }) => expect(canvas.getByText('310104')).toBeVisible(),
};
