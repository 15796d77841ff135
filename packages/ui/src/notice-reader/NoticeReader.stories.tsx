import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { OFFER } from '../stories/sample-offer';
import { NoticeReader } from './NoticeReader';

const meta = {
  title: 'Components/NoticeReader',
  component: NoticeReader,
  args: { documents: OFFER.documents, onChange: fn() },
} satisfies Meta<typeof NoticeReader>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unread: Story = {};

export const Reading: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await userEvent.click(canvas.getByRole('button', { name: '我已阅读并同意' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('请滑动至底部后再同意');
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};

export const ReadAndAgreed: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    canvas.getByRole('document', { name: '保险条款' }).scrollTo(0, 1e6);
    // The second document is short, and needs no scrolling.
    for (const progress of ['第 1 份，共 2 份', '第 2 份，共 2 份']) {
      await waitFor(() => expect(canvas.getByRole('status').textContent).toBe(progress));
      await userEvent.click(canvas.getByRole('button', { name: '我已阅读并同意' }));
    }
    await expect(canvas.getByRole('checkbox')).toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith(['terms', 'notice']);
  },
};

export const DisagreeingUnticks: Story = {
  args: { defaultValue: ['terms', 'notice'] },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /投保须知/ }));
    await userEvent.click(canvas.getByRole('button', { name: '不同意' }));
    await expect(canvas.getByRole('checkbox')).not.toBeChecked();
  },
};

export const MarkupIsCleaned: Story = {
  args: {
    documents: OFFER.documents.map((document) => ({
      ...document,
      materialContent: '<p onclick="alert(1)" style="color:red">正文<script>alert(1)</script></p>',
    })),
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect(canvas.getByText('正文').outerHTML).toBe('<p>正文</p>');
  },
};
