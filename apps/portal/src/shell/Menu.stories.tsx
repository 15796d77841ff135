import { Surface } from '@baodan/ui/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MemoryRouter } from 'react-router';
import { expect, fn } from 'storybook/test';
import { Menu } from './Menu';
import { Beside } from './Menu.styles';

const meta = {
  title: 'Portal/Menu',
  component: Menu,
  tags: ['!autodocs'],
  args: { role: 'operator', isOpen: true, isWide: true, onToggle: fn() },
  render: (args) => (
    <MemoryRouter initialEntries={['/policyInfo/index']}>
      <Surface>
        <Beside>
          <Menu {...args} />
          <div />
        </Beside>
      </Surface>
    </MemoryRouter>
  ),
} satisfies Meta<typeof Menu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OfAnOperator: Story = {};

export const Collapsed: Story = {
  args: { role: 'seller', isOpen: false },
  async play({ canvas }) {
    const marked = canvas.getByRole('link', { current: 'page' });
    await expect(marked).toHaveAccessibleName(/保单管理|Policies/);
  },
};

export const OnAPhone: Story = {
  args: { role: 'channel', isWide: false },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('link', { name: /概览|Overview/ }));
    await expect(args.onToggle).toHaveBeenCalledOnce();
  },
};
