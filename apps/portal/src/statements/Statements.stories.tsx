import { listStatementLines, type StatementHead } from '@baodan/api-client/internal/office';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { InPortal } from '../shell/InPortal';
import { StatementLines } from './StatementLines';
import { StatementList } from './StatementList';
import { StatementSummary } from './StatementSummary';

const HEAD: StatementHead = {
  ...{ month: '2027-01', party: 'channel:39726', name: 'VASCO', state: 'closed' },
  ...{ premium: 210_420, refunds: 8_940, commission: 20_148, owed: 20_148, unrated: 0 },
};
const INSURERS = {
  ...HEAD,
  party: 'insurer:1',
  name: '远川保险（虚构）',
  commission: 60_444,
  owed: 141_036,
  unrated: 3,
};
const SETTLED = {
  state: 'settled',
  transferReference: 'T-20270205',
  settledAt: '2027-02-05T02:00:00Z',
} as const;

const SALE = {
  ...{
    orderId: 'a',
    orderNo: '65623059',
    reference: 'BK-20418',
    kind: 'sale',
    at: '2027-01-10T02:00:00Z',
    staffNo: 'V1001',
  },
  ...{
    productName: '境外旅行保险',
    policyNo: 'SAMPLE00000001',
    premium: 588,
    percent: 10,
    commission: 58.8,
  },
};
const LINES = {
  items: [SALE, { ...SALE, kind: 'refund', premium: -588, commission: -58.8 }],
  hasMore: true,
};

const meta = {
  title: 'Portal/Statements',
  component: StatementSummary,
  tags: ['!autodocs'],
  args: { head: HEAD },
  decorators: (Story) => (
    <InPortal answers={[[listStatementLines, LINES]]}>
      <Story />
    </InPortal>
  ),
} satisfies Meta<typeof StatementSummary>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Running: Story = {
  args: { head: { ...HEAD, state: 'open' }, onSettled: fn() },
  play: ({ canvas }) => expect(canvas.queryByText('标记为已结算')).toBeNull(),
};

export const ToBeSettled: Story = { args: { head: INSURERS, onSettled: fn() } };

export const OwedToTheBroker: Story = {
  args: { head: { ...HEAD, ...SETTLED, premium: 0, commission: -894, owed: -894 } },
};

export const Lines: Story = {
  render: ({ head }) => <StatementLines {...head} />,
  play: async ({ canvas }) => expect(await canvas.findByText('−¥58.80')).toBeVisible(),
};

export const Month: Story = {
  args: { head: INSURERS },
  render: ({ head }) => <StatementList statements={[{ ...HEAD, ...SETTLED }, head]} />,
};

export const EmptyMonth: Story = { render: () => <StatementList statements={[]} /> };
