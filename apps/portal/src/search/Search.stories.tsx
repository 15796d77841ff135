import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SAMPLE_RECORDS } from '../records/sample-records';
import { InPortal } from '../shell/InPortal';
import { Found } from './Found';
import { SearchForm } from './SearchForm';

const meta = {
  title: 'Portal/Search',
  component: Found,
  tags: ['!autodocs'],
  args: { search: '晓棠' },
  render: (args) => (
    <InPortal>
      <SearchForm />
      <Found {...args} />
    </InPortal>
  ),
} satisfies Meta<typeof Found>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InTwoLists: Story = {
  args: {
    lists: [
      { kind: 'orders', items: SAMPLE_RECORDS },
      { kind: 'policies', items: SAMPLE_RECORDS.slice(1, 3) },
      { kind: 'quotations', items: [] },
    ],
  },
  play: ({ canvas }) =>
    expect(canvas.getByRole('link', { name: '在列表中查看全部' })).toHaveAttribute(
      'href',
      `/order?search=${encodeURIComponent('晓棠')}`,
    ),
};

export const NothingFound: Story = { args: { lists: [{ kind: 'orders', items: [] }] } };
