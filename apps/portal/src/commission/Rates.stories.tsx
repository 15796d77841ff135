import { findEarlierSales, getRates, type RateBook } from '@baodan/api-client/internal/office';
import { Card } from '@baodan/ui/internal/shell';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { InPortal } from '../shell/InPortal';
import { Rates } from './Rates';

const products = [
  {
    code: 'TRIP',
    name: '境外旅行保险',
    insurerName: '远川保险（虚构）',
    plans: [{ code: 'emerald', name: '翡翠计划' }],
  },
];

const meta: Meta<Pick<RateBook, 'rates'>> = {
  title: 'Portal/Rates of commission',
  tags: ['!autodocs'],
  args: {
    rates: [
      { rateId: 1, earner: 'broker', percent: 20 },
      {
        rateId: 2,
        earner: 'broker',
        productCode: 'TRIP',
        planCode: 'emerald',
        firstDay: '2027-02-01',
        percent: 32.5,
      },
    ],
  },
  render: ({ rates }) => (
    <InPortal
      answers={[
        [getRates, { rates, products, earners: [] }],
        [findEarlierSales, { sales: 42, premium: 12_600, commission: 2_520, unrated: 3 }],
      ]}
    >
      <Card>
        <Rates earner="broker" />
      </Card>
    </InPortal>
  ),
};
export default meta;
type Story = StoryObj<typeof meta>;

export const None: Story = { args: { rates: [] } };

export const Listed: Story = {};

export const Replacing: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '设置比例' }));
    await expect(await canvas.findByText(/替换现有的 20%/)).toBeInTheDocument();
  },
};

export const EarlierSales: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '补记以往订单' }));
    await expect(await canvas.findByText(/¥2,520\.00/)).toBeInTheDocument();
  },
};
