import { NetworkError } from '@baodan/api-client';
import type { Meta } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { chooseFile } from '../../stories/gestures';
import { GROUP_RULES, UNTIDY_LIST } from '../../stories/sample-staff';
import { InsuredTable } from './InsuredTable';
import { ARGS, cell, lastValue, names, type Context, type Story } from './stories/table';

export default {
  title: 'Components/InsuredTable/Importing a list',
  tags: ['!autodocs'],
  component: InsuredTable,
  args: ARGS,
} satisfies Meta<typeof InsuredTable>;

async function pasteList({ canvas, userEvent }: Context, text: string) {
  await userEvent.click(canvas.getByRole('button', { name: '粘贴名单' }));
  await waitFor(() => expect(canvas.getByLabelText('名单，每人一行')).toHaveFocus());
  await userEvent.paste(text);
  await userEvent.click(canvas.getByRole('button', { name: '读入名单' }));
}

export const Pasted: Story = {
  args: { defaultValue: [] },
  async play(context) {
    const { canvas } = context;
    await pasteList(context, UNTIDY_LIST);
    await expect(await canvas.findByText('已从粘贴的内容读入 6 人。')).toBeVisible();
    await expect(
      await canvas.findByRole('gridcell', { name: /与第 1 位被保险人重复/ }),
    ).toBeVisible();
    await expect(canvas.getByRole('gridcell', { name: /阿依古丽·买买提 已整理/ })).toBeVisible();
    await expect(canvas.getByRole('gridcell', { name: /表格把证件号码存成了数字/ })).toBeVisible();
    await expect(canvas.getByRole('button', { name: '需修改 3' })).toBeVisible();
    await expect(canvas.getByText('跳过了 3 行')).toBeVisible();
  },
};

export const NothingPasted: Story = {
  async play(context) {
    await pasteList(context, ' ');
    await expect(await context.canvas.findByRole('alert')).toHaveTextContent('您还没有任何输入！');
  },
};

export const ProblemsOnly: Story = {
  args: { defaultValue: [] },
  async play(context) {
    const { canvas, userEvent } = context;
    await pasteList(context, UNTIDY_LIST);
    await userEvent.click(await canvas.findByRole('button', { name: '需修改 3' }));
    await waitFor(() =>
      expect(canvas.getAllByRole('rowheader').map((row) => row.textContent)).toEqual([
        '2',
        '4',
        '6',
      ]),
    );
    await userEvent.click(canvas.getByRole('button', { name: /下一处问题/ }));
    await expect(await cell(context, '第 2 行证件号码')).toHaveFocus();
    await userEvent.keyboard('44030519851123106x{Enter}');
    await expect(lastValue(context)[1]).toMatchObject({
      idNumber: '44030519851123106X',
      birthDate: '1985-11-23',
    });
    await expect(canvas.getByRole('button', { name: '需修改 2' })).toBeVisible();
  },
};

export const Unqualified: Story = {
  args: { defaultValue: [] },
  async play(context) {
    const { canvas, userEvent } = context;
    await pasteList(context, UNTIDY_LIST);
    await userEvent.click(await canvas.findByRole('button', { name: '不合格名单' }));
    const dialog = within(await canvas.findByRole('dialog', { name: '3 人不符合投保条件' }));
    await expect(dialog.getByRole('row', { name: /4 陈守义 .*最高承保 65 周岁/ })).toBeVisible();
  },
};

const TWO_NAMES = '姓名,姓名,身份证号,职业\n周砚秋,林晓棠,310104199003074828,门卫';

export const UnsureOfColumns: Story = {
  args: { defaultValue: [] },
  async play(context) {
    await pasteList(context, TWO_NAMES);
    const dialog = within(await context.canvas.findByRole('dialog', { name: '列对应' }));
    await context.userEvent.click(dialog.getByRole('button', { name: '读入名单' }));
    await expect(dialog.getByRole('alert')).toHaveTextContent('请指明哪一列是姓名');
  },
};

export const ImportedAfterTwoQuestions: Story = {
  args: { defaultValue: [] },
  async play(context) {
    const { canvas, userEvent } = context;
    const readAs = async (column: string) => {
      await userEvent.selectOptions(await cell(context, column), '姓名');
      await userEvent.click(canvas.getByRole('button', { name: '读入名单' }));
    };
    chooseFile(
      new File([`${UNTIDY_LIST}\f${TWO_NAMES}`], '参保名单.xlsx'),
      canvas.getByRole('button', { name: '导入 Excel' }),
    );
    await userEvent.click(await canvas.findByRole('button', { name: '2月' }));
    await readAs('第 1 列');
    await expect(
      await canvas.findByText(/已从「参保名单.xlsx」读入 1 人。 未读入的工作表：1月/),
    ).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '查看列对应' }));
    await readAs('第 2 列');
    await waitFor(() => expect(names(context)).toEqual(['林晓棠']));
  },
};

const MARKED = [
  '姓名,身份证号,职业,备注',
  '林晓棠,310104199003074828,门卫,',
  '周砚秋,44030519851123106X,门卫,已离职',
].join('\n');

export const SomeoneSetAside: Story = {
  args: { defaultValue: [] },
  async play(context) {
    await pasteList(context, MARKED);
    await expect(await context.canvas.findByText('名单中有 1 人未读入：')).toBeVisible();
    await expect(names(context)).toEqual(['林晓棠']);
  },
};

export const TakenInAfterAll: Story = {
  args: { defaultValue: [] },
  async play(context) {
    await pasteList(context, MARKED);
    await context.userEvent.click(await context.canvas.findByRole('button', { name: '加入' }));
    await expect(names(context)).toEqual(['林晓棠', '周砚秋']);
  },
};

async function importTwice({ canvas }: Context) {
  const give = (text: string) =>
    chooseFile(new File([text], '名单.xlsx'), canvas.getByRole('button', { name: '导入 Excel' }));
  give(MARKED.replace('已离职', ''));
  await canvas.findByText(/读入 2 人/);
  give(MARKED);
  return canvas.findByRole('button', { name: '替换' });
}

export const ImportedAgain: Story = {
  args: { defaultValue: [] },
  async play(context) {
    await expect(await importTwice(context)).toBeVisible();
  },
};

export const ImportReplaced: Story = {
  args: { defaultValue: [] },
  async play(context) {
    await context.userEvent.click(await importTwice(context));
    await waitFor(() => expect(names(context)).toEqual(['林晓棠']));
  },
};

export const ImportFailed: Story = {
  args: { readFile: () => Promise.reject(new NetworkError('offline')) },
  async play({ canvas }) {
    chooseFile(new File(['-'], '名单.xlsx'), canvas.getByRole('button', { name: '导入 Excel' }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('网络连接失败');
  },
};

export const TooManyPeople: Story = {
  args: { rules: { ...GROUP_RULES, maxInsured: 8 } },
  async play(context) {
    await pasteList(context, UNTIDY_LIST);
    await expect(await context.canvas.findByRole('alert')).toHaveTextContent('一张订单最多 8 人');
    await expect(context.args.onChange).not.toHaveBeenCalled();
  },
};
