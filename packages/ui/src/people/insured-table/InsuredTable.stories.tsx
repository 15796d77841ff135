import type { Meta } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, waitFor, within } from 'storybook/test';
import type { InsuredRow } from '../../order/draft';
import { paste } from '../../stories/gestures';
import { GROUP_RULES, staff, UNTIDY_LIST } from '../../stories/sample-staff';
import { InsuredTable } from './InsuredTable';
import { ARGS, cell, lastValue, names, type Story } from './stories/table';

export default {
  title: 'Components/InsuredTable',
  component: InsuredTable,
  args: ARGS,
} satisfies Meta<typeof InsuredTable>;

export const Filled: Story = {
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('row', { name: /周棠砚 .* 1970-01-02 男 销售人员 2类 150.00/ }),
    ).toBeVisible();
  },
};

/** A table where there is room, and cards where there is not. Try the viewports. */
export const Responsive: Story = { args: { layout: 'auto' } };

export const Empty: Story = { args: { defaultValue: [] } };

export const Disabled: Story = {
  args: { disabled: true },
  async play({ canvas, args }) {
    paste(UNTIDY_LIST, await canvas.findByRole('grid'));
    await expect(canvas.queryByText('正在读取名单')).toBeNull();
    await expect(canvas.queryByText('正在加载…')).toBeNull();
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};

/** A product may also ask about high-risk work and the ID's expiry. */
export const WithEveryColumn: Story = {
  args: {
    rules: { ...GROUP_RULES, asks: ['occupationCode', 'highRisk', 'idExpiry', 'mobile'] },
    defaultValue: staff(2).map((person, at) => ({
      ...person,
      highRisk: '2',
      idExpiry: at ? '2026-12-31' : '9999-12-31',
    })),
  },
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /林晓棠 .* 否 长期/ })).toBeVisible();
    await expect(canvas.getByRole('gridcell', { name: /2026-12-31 证件已过期/ })).toBeVisible();
  },
};

export const TypedLikeASpreadsheet: Story = {
  args: { defaultValue: [] },
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(canvas.getByRole('button', { name: /添加被保险人/ }));
    await waitFor(async () => expect(await cell(context, '第 1 行姓名')).toHaveFocus());
    await userEvent.keyboard('林 晓棠{Tab}{Tab}310104199003074828{Tab}');
    await expect(await cell(context, '第 1 行出生日期')).toHaveAttribute('readonly');
    await userEvent.keyboard('{End}内勤人员{ArrowUp}');
    await expect(lastValue(context)).toMatchObject([
      { name: '林晓棠', birthDate: '1990-03-07', gender: 'F', occupationCode: '010101' },
    ]);

    await userEvent.keyboard('{Home}{ArrowRight}别人{Escape}{Delete}');
    await expect(names(context)).toEqual(['']);
    await userEvent.keyboard('{Control>}z{/Control}');
    await expect(names(context)).toEqual(['林晓棠']);
  },
};

/** As specified, a wrong resident ID is cleared. Enter, or the link, brings it back. */
export const WrongIdCleared: Story = {
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(await cell(context, '第 1 行姓名'));
    await userEvent.keyboard('{ArrowRight}{ArrowRight}310104199003074829{Tab}{ArrowLeft}');
    const number = await cell(context, '第 1 行证件号码');
    await expect(number).toHaveValue('');
    await expect(number).toHaveAccessibleDescription(/被保人证件号码不合法!/);
    await userEvent.keyboard('{Enter}');
    await expect(number).toHaveValue('310104199003074829');
    await userEvent.keyboard('{Escape}');
    await expect(canvas.getByRole('button', { name: '恢复刚才的输入' })).toBeVisible();
  },
};

export const OneColumnPasted: Story = {
  async play(context) {
    await context.userEvent.click(await context.canvas.findByText('销售人员'));
    paste('门卫\r\n030102\r\n');
    await waitFor(() =>
      expect(lastValue(context).map((row) => row.occupationCode)).toEqual([
        '010101',
        '020202',
        '030102',
        '030101',
      ]),
    );
  },
};

export const SelectedAndRemoved: Story = {
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(canvas.getByRole('button', { name: '删除所选' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('请选择要删除的被保人');
    for (const row of [1, 3]) await userEvent.click(await cell(context, `选择第 ${row} 行`));
    await userEvent.click(canvas.getByRole('button', { name: '删除所选' }));
    await expect(names(context)).toEqual(['周棠砚', '许秋望']);
    await userEvent.click(canvas.getByRole('button', { name: '撤销' }));
    await expect(names(context)).toEqual(staff(4).map(({ name }) => name));
  },
};

export const OccupationByCascade: Story = {
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(await canvas.findByText('销售人员'));
    await userEvent.keyboard('{Enter}');
    const dialog = within(await canvas.findByRole('dialog', { name: '选择职业' }));
    await userEvent.click(dialog.getByRole('button', { name: /制造/ }));
    await userEvent.click(dialog.getByRole('button', { name: '生产施工' }));
    await expect(dialog.getByRole('button', { name: /爆破工 .* 不承保/ })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  },
};

export const OccupationBySearch: Story = {
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(await cell(context, '全选'));
    await userEvent.click(canvas.getByRole('button', { name: '设置职业' }));
    const dialog = within(await canvas.findByRole('dialog', { name: '选择职业' }));
    await userEvent.type(dialog.getByRole('searchbox'), '司机');
    await userEvent.click(dialog.getByRole('button', { name: '1类' }));
    await expect(dialog.getByRole('status')).toHaveTextContent('未找到该职业');
    await userEvent.click(dialog.getByRole('button', { name: '4类' }));
    await userEvent.type(dialog.getByRole('searchbox'), '{Enter}');
    await expect(lastValue(context).map((row) => row.occupationCode)).toEqual(
      Array(4).fill('030102'),
    );
  },
};

/** Only the rows in view are in the page, and all are checked. */
export const TenThousand: Story = {
  args: { defaultValue: undefined },
  argTypes: { defaultValue: { control: false } },
  render: (args) => <InsuredTable {...args} defaultValue={[...staff(9_998), ...staff(1)]} />,
  async play(context) {
    const { canvas, userEvent } = context;
    await canvas.findByRole('grid');
    await userEvent.click(canvas.getByRole('button', { name: /下一处问题/ }));
    await expect(await cell(context, '第 9999 行证件号码')).toHaveAccessibleDescription(
      /与第 1 位被保险人重复/,
    );
    await expect(await canvas.findByRole('rowheader', { name: '9998' })).toBeVisible();
    await expect(canvas.getAllByRole('row').length).toBeLessThan(40);
  },
};

/** A page may keep only the fields that it cares about. */
export const ControlledWithoutKeys: Story = {
  render: function Page(args) {
    const [value, setValue] = useState<Partial<InsuredRow>[]>(staff(3));
    const keep = (rows: InsuredRow[]) =>
      setValue(
        rows.map(({ name, idNumber, occupationCode }) => ({ name, idNumber, occupationCode })),
      );
    return <InsuredTable {...args} value={value} onChange={keep} />;
  },
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(await cell(context, '选择第 1 行'));
    await userEvent.click(canvas.getByRole('button', { name: '删除所选' }));
    await userEvent.keyboard('{Control>}z{/Control}');
    await userEvent.click(canvas.getByRole('button', { name: /添加被保险人/ }));
    await userEvent.keyboard('何远{Enter}');
    for (const name of ['1 林晓棠', '2 周棠砚', '3 沈砚秋', '4 何远']) {
      await expect(canvas.getByRole('row', { name: new RegExp(name) })).toBeVisible();
    }
    await expect(await cell(context, '第 5 行姓名')).toHaveFocus();
  },
};

export const ChoicesTypedAndPasted: Story = {
  async play(context) {
    const types = () => lastValue(context).map(({ idType }) => idType);
    await context.userEvent.click(await cell(context, '第 1 行姓名'));
    await context.userEvent.keyboard('张三{ArrowRight}99{ArrowDown}2468{ArrowDown}');
    paste('护照\n其他');
    await waitFor(() => expect(types()).toEqual(['99', '1', '2', '99']));
    await expect(names(context)[0]).toBe('张三');
  },
};
