import {
  getBill,
  listBills,
  listDifferences,
  type BillDay,
  type Difference,
} from '@baodan/api-client/internal/office';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { InPortal } from '../shell/InPortal';
import { MonthOfBills } from './MonthOfBills';
import { OneBill } from './OneBill';

const KEY = { gateway: 'wechat', day: '2027-01-10' } as const;
const TOTALS = {
  paymentCount: 1,
  takings: 588,
  refundCount: 1,
  refunds: 196,
  fees: 2.35,
  net: 389.65,
};
const BILL: BillDay = {
  ...{ ...KEY, ...TOTALS, parts: ['payments', 'refunds'], source: 'fetched' },
  ...{
    takenAt: '2027-01-11T02:00:00Z',
    isProvisional: false,
    openDifferences: 0,
    quietDifferences: 0,
  },
};
const UNHAD: BillDay = {
  ...{ ...BILL, parts: [], source: undefined, takenAt: undefined },
  ...{ trouble: '未能从支付平台取得账单（NO_AUTH）', openDifferences: 1 },
};
const ENTRY = {
  ...{ paymentId: '5f0c1e7a9b3d4c26a8e1f07b6d92c345', tradeNo: '4200000000202701100000000001' },
  ...{ orderId: 'sample', orderNo: '65623059' },
};

const DIFFERENCES = (
  [
    { kind: 'amount', theirs: 589, ours: 588 },
    { kind: 'only-theirs', theirs: 88, orderId: undefined },
    { kind: 'transferred', refundId: 'R1', theirs: 196, ours: 196 },
    { kind: 'only-ours', state: 'waiting', ours: 588 },
    { kind: 'missed', state: 'mended', theirs: 588, ours: 588, closedAt: BILL.takenAt },
    {
      kind: 'repeated',
      state: 'dealt-with',
      theirs: 588,
      note: '平台确认只扣款一次',
      closedBy: 'operator',
    },
  ] as const
).map((one, differenceId): Difference => ({
  ...KEY,
  ...ENTRY,
  differenceId,
  state: 'open',
  ...one,
}));

const meta: Meta<{ days: BillDay[]; differences: Difference[]; isOfDay: boolean }> = {
  title: 'Portal/Reconciliation',
  tags: ['!autodocs'],
  args: { days: [BILL], differences: [], isOfDay: false },
  render: ({ days, differences, isOfDay }) => (
    <InPortal
      answers={[
        [
          listBills,
          {
            month: '2027-01',
            lastDay: KEY.day,
            totals: [{ ...KEY, ...TOTALS, daysLacking: ['2027-01-11'] }],
            days,
          },
        ],
        [listDifferences, { items: differences, hasMore: false }],
        [
          getBill,
          {
            bill: days[0],
            ours: TOTALS,
            lines: { items: [{ ...ENTRY, amount: 588, fee: 3.53 }], hasMore: false },
          },
        ],
      ]}
    >
      {isOfDay ? <OneBill bill={KEY} /> : <MonthOfBills />}
    </InPortal>
  ),
};
export default meta;
type Story = StoryObj<typeof meta>;

export const NoBills: Story = { args: { days: [] } };

export const Month: Story = {
  args: {
    differences: DIFFERENCES.slice(0, 3),
    days: [
      { ...BILL, day: '2027-01-11', isProvisional: true },
      { ...BILL, openDifferences: 3 },
      { ...UNHAD, day: '2027-01-09' },
      { ...BILL, day: '2027-01-08', parts: ['payments'] },
      { ...BILL, day: '2027-01-07' },
      { ...BILL, day: '2027-01-06', quietDifferences: 1 },
    ],
  },
};

export const DayWithDifferences: Story = {
  args: { isOfDay: true, days: [{ ...BILL, openDifferences: 3 }], differences: DIFFERENCES },
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('button', { name: '标记已处理' })).toHaveLength(3);
  },
};

export const DayNotOver: Story = {
  args: { isOfDay: true, days: [{ ...BILL, isProvisional: true }] },
};

export const DayWithNoBill: Story = {
  args: {
    isOfDay: true,
    days: [UNHAD],
    differences: [
      {
        ...KEY,
        differenceId: 1,
        kind: 'no-bill',
        state: 'open',
        paymentId: '',
        trouble: UNHAD.trouble,
      },
    ],
  },
};
