import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { InPortal } from '../shell/InPortal';
import { UploadInvoice } from './UploadInvoice';

const meta = {
  title: 'Portal/Upload an invoice',
  component: UploadInvoice,
  tags: ['!autodocs'],
  args: {
    invoice: { invoiceId: 'a', title: '林晓棠', email: 'lin@example.com', amount: 210 },
    onDone: fn(),
  },
  render: (args) => (
    <InPortal>
      <UploadInvoice {...args} />
    </InPortal>
  ),
} satisfies Meta<typeof UploadInvoice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};

export const Chosen: Story = {
  async play({ args, canvas, canvasElement, userEvent }) {
    const file = new File(['%PDF-1.4'], 'dzfp_26442000000012345678.pdf');
    await userEvent.upload(canvasElement.querySelector('input') as HTMLInputElement, file);
    await expect(await canvas.findByRole('dialog')).toHaveTextContent(file.name);
    await expect(args.onDone).not.toHaveBeenCalled();
  },
};
