import type { Overview, SalesFigures } from '@baodan/api-client/internal/office';
import { Surface } from '@baodan/ui/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MemoryRouter } from 'react-router';
import { expect } from 'storybook/test';
import { Board } from './Board';

const sold = (policies: number): SalesFigures => ({
  ...{ policies, netPremium: policies * 340, refunds: policies * 6 },
  ...{ commission: policies * 68, payout: policies * 29 },
});

const BUSY: Overview = {
  ...{ month: '2026-11', months: ['2026-11'], channelChoices: [], figures: sold(1_412) },
  before: { startDate: '2026-10-01', endDate: '2026-10-31', ...sold(1_260) },
  days: Array.from({ length: 30 }, (_, at) => ({
    day: `2026-11-${String(at + 1).padStart(2, '0')}`,
    ...sold(at % 7 > 0 && at % 7 < 6 ? 38 + at : 20 + at),
  })),
  channels: [
    {
      party: 'channel:1',
      name: '示例签证中心',
      statement: { state: 'settled', owed: 902 },
      ...sold(902),
    },
    {
      party: 'channel:2',
      name: '示例机票',
      statement: { state: 'closed', owed: 371 },
      ...sold(371),
    },
    { party: 'seller:demo', name: '林晓棠', statement: { state: 'closed', owed: 0 }, ...sold(139) },
  ],
  products: Array.from({ length: 8 }, (_, at) => ({
    name: `示例保险 ${at + 1}`,
    ...sold(316 - 40 * at),
  })),
  funnel: { priced: 6_210, agreed: 2_480, placed: 1_890, paid: 1_412 },
  waiting: [
    { kind: 'overdue', count: 1 },
    { kind: 'jobs', count: 0 },
    { kind: 'unsettled', count: 2, month: '2026-10' },
    { kind: 'ending', count: 99, hasMore: true },
  ],
};

const meta = {
  title: 'Portal/Overview',
  component: Board,
  tags: ['!autodocs'],
  render: (args) => (
    <MemoryRouter>
      <Surface>
        <Board {...args} />
      </Surface>
    </MemoryRouter>
  ),
} satisfies Meta<typeof Board>;
export default meta;
type Story = StoryObj<typeof meta>;

export const BusyMonth: Story = {
  args: { overview: BUSY },
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('img', {}, { timeout: 10_000 })).toBeVisible();
    await expect(canvas.getByRole('link', { name: /99\+/ })).toBeVisible();
    await expect(canvas.getByRole('link', { name: /未结算|not settled/ })).toHaveAttribute(
      'href',
      '/office/statements?month=2026-10',
    );
    await userEvent.click(canvas.getByRole('button', { name: /8/ }));
    await expect(canvas.getByText('示例保险 8')).toBeVisible();
  },
};

export const NothingYet: Story = {
  args: {
    overview: {
      ...{ ...BUSY, figures: sold(0), before: { ...BUSY.before, ...sold(0) } },
      ...{ days: [], channels: [], products: [], waiting: [] },
      funnel: { priced: 0, agreed: 0, placed: 0, paid: 0 },
    },
  },
};
