import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { INSURED, OFFER } from '../stories/sample-offer';
import { InsuredTable } from './InsuredTable';

const meta = {
  title: 'Components/InsuredTable',
  component: InsuredTable,
  args: { rules: OFFER.rules, defaultValue: INSURED, onChange: fn() },
} satisfies Meta<typeof InsuredTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { defaultValue: [] } };

export const ListedTwice: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /添加被保险人/ }));
    const number = within(canvas.getByRole('group', { name: '被保险人 3' })).getByLabelText(
      '证件号码',
    );
    await userEvent.type(number, '310104199003074828{Tab}');
    await expect(number).toHaveAccessibleDescription(/与第 1 位被保险人重复/);
  },
};

export const RemovalCanBeUndone: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: '删除被保险人 1' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(INSURED.slice(1));
    await userEvent.click(canvas.getByRole('button', { name: '撤销' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(INSURED);
  },
};
