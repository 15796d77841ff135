import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import {
  BeneficiaryTable,
  CoverForm,
  HolderForm,
  InsuredTable,
  NoticeReader,
  OrderResult,
  Payment,
  PlanPicker,
  PremiumBar,
} from '..';
import { Stack } from '../controls/layout';
import { WithServer } from '../stories/InOrder';
import { HOLDER, INSURED } from '../stories/sample-offer';
import { Order } from './Order';

const meta = {
  title: 'Order',
  component: Order,
  args: { channel: 'sample', product: 'SAMPLE' },
  render: (args) => (
    <WithServer>
      <Stack>
        <Order {...args}>
          <CoverForm />
          <PlanPicker />
          <HolderForm />
          <InsuredTable />
          <BeneficiaryTable />
          <NoticeReader />
          <PremiumBar />
          <Payment />
          <OrderResult />
        </Order>
      </Stack>
    </WithServer>
  ),
} satisfies Meta<typeof Order>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnOnePage: Story = {};

export const Prefilled: Story = {
  args: {
    prefill: {
      cover: { destinations: ['FR'], startDate: '2027-02-03', endDate: '2027-02-14' },
      holder: { ...HOLDER, email: '' },
      insured: INSURED,
    },
  },
  async play({ canvas, userEvent }) {
    await canvas.findByText('总保费 420.00 元');
    await userEvent.click(canvas.getByRole('button', { name: '立即投保' }));
    await waitFor(() => expect(canvas.getByLabelText('邮箱')).toHaveFocus());
  },
};
