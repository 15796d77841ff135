import type { Material } from '@baodan/api-client';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { inEnglish } from '../../stories/in-english';
import { OFFER } from '../../stories/sample-offer';
import { NoticeReader } from './NoticeReader';

const meta = {
  title: 'Components/NoticeReader',
  component: NoticeReader,
  args: { documents: OFFER.documents, onChange: fn() },
} satisfies Meta<typeof NoticeReader>;
export default meta;
type Story = StoryObj<typeof meta>;

const short = (changes: Partial<Material>): Material[] => [
  {
    materialId: 'notice',
    materialName: '客户告知书',
    materialForm: 2,
    materialContent: '<p>示例告知。</p>',
    whetherMandatoryRead: true,
    ...changes,
  },
];

const agreeOnceAllowed = async (
  { canvas, userEvent }: Parameters<NonNullable<Story['play']>>[0],
  name = '我已阅读并同意',
) => {
  const button = canvas.getByRole('button', { name });
  await waitFor(() => expect(button).not.toHaveAttribute('aria-disabled'), { timeout: 10_000 });
  await userEvent.click(button);
};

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
    await expect((await canvas.findByText('正文')).outerHTML).toBe('<p>正文</p>');
  },
};

export const WithACountdown: Story = {
  args: { documents: short({}), reading: { countdownSeconds: 60 } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await waitFor(() => expect(canvas.getByRole('timer')).toHaveTextContent(/5\d 秒后可同意/), {
      timeout: 10_000,
    });
    await expect(canvas.getByRole('button', { name: '我已阅读并同意' })).toHaveAttribute(
      'aria-disabled',
    );
  },
};

export const AFile: Story = {
  args: { documents: short({ materialForm: 0, materialContent: 'https://insurer.example/a.pdf' }) },
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect(canvas.getByRole('status')).toHaveTextContent('请先打开文件');
    const link = canvas.getByRole('link', { name: '下载客户告知书' });
    link.addEventListener('click', (event) => event.preventDefault());
    await userEvent.click(link);
    await agreeOnceAllowed(context);
    await expect(canvas.getByRole('checkbox')).toBeChecked();
  },
};

export const ALink: Story = {
  args: { documents: short({ materialForm: 1, materialContent: 'https://broker.example/notice' }) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect(canvas.getByRole('link', { name: '打开客户告知书' })).toHaveAttribute(
      'target',
      '_blank',
    );
  },
};

export const NotConfigured: Story = {
  args: { documents: short({ materialForm: 1, materialContent: 'javascript:alert(1)' }) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect(canvas.getByRole('alert')).toHaveTextContent('本产品未配置该文件!');
  },
};

const PRE_INSURE = {
  documents: short({ materialType: 17 }),
  reading: {
    ...OFFER.reading,
    preInsure: { materialId: 'health', healthNotice: '<p>过去两年内未曾住院。</p>' },
  },
};

export const HealthNoticeAnsweredNo: Story = {
  args: PRE_INSURE,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await userEvent.click(canvas.getByRole('radio', { name: '否' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('不能投保');
    await expect(canvas.getByRole('button', { name: '同意并继续' })).toHaveAttribute(
      'aria-disabled',
    );
  },
};

export const PreInsureConfirmed: Story = {
  args: PRE_INSURE,
  async play(context) {
    const { canvas, userEvent, args } = context;
    await userEvent.click(canvas.getByRole('checkbox'));
    await userEvent.click(canvas.getByRole('button', { name: '请先阅读客户告知书' }));
    await expect(canvas.getByText('示例保险经纪')).toBeVisible();
    await agreeOnceAllowed(context);
    await userEvent.click(canvas.getByRole('radio', { name: '是' }));
    await agreeOnceAllowed(context, '同意并继续');
    await expect(args.onChange).toHaveBeenLastCalledWith(['notice', 'health']);
  },
};

export const PlainText: Story = {
  args: {
    documents: [
      {
        materialId: 'plain',
        materialName: '投保须知',
        materialForm: 2,
        materialContent: '一、年龄<a岁\n二、其他',
        whetherMandatoryRead: true,
      },
    ],
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect((await canvas.findByRole('document')).innerText).toBe('一、年龄<a岁\n二、其他');
  },
};

export const InEnglish: Story = inEnglish('Policy terms');
