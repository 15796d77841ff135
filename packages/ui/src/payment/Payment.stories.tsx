import { NetworkError } from '@baodan/api-client';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { OFFER } from '../stories/sample-offer';
import { sampleAttempt } from '../stories/simulated-client';
import { Payment } from './Payment';

const meta = {
  title: 'Components/Payment',
  component: Payment,
  args: { methods: OFFER.payMethods, amount: 588, pay: () => Promise.resolve(sampleAttempt()) },
} satisfies Meta<typeof Payment>;
export default meta;
type Story = StoryObj<typeof meta>;

const payingSays =
  (message: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: '支付 ¥588.00' }));
    await expect(await canvas.findByText(message, { exact: false })).toBeVisible();
  };

export const Ready: Story = {};

export const Waiting: Story = { play: payingSays('等待支付') };

export const Expired: Story = {
  args: { pay: () => Promise.resolve(sampleAttempt(0)) },
  play: payingSays('二维码已过期'),
};

export const Failed: Story = {
  args: { pay: () => Promise.reject(new NetworkError('offline')) },
  play: payingSays('网络连接失败'),
};

export const NoMethodChosen: Story = {
  args: { methods: [...OFFER.payMethods, { payMethod: '28', name: '支付宝', kind: 'qr' }] },
  play: payingSays('您还没有选择支付方式！'),
};
