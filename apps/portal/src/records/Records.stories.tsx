import type { RecordTotals } from '@baodan/api-client/internal/office';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { InPortal } from '../shell/InPortal';
import { Filters } from './Filters';
import { RecordLink } from './RecordLink';
import { RecordTable } from './RecordTable';
import { SAMPLE_RECORDS } from './sample-records';
import { Totals } from './Totals';

const CHOICES = {
  ...{ channelId: [{ value: '39726', label: 'VASCO' }], sellerId: [] },
  ...{ productCode: [{ value: 'SAMPLE', label: '境外旅行保险' }], insurerId: [] },
};

const meta = {
  title: 'Portal/Lists',
  component: RecordTable,
  tags: ['!autodocs'],
  args: { kind: 'orders', records: SAMPLE_RECORDS },
  decorators: (Story, { parameters }) => (
    <div style={{ width: parameters.width as number | undefined }}>
      <InPortal>
        <Story />
      </InPortal>
    </div>
  ),
} satisfies Meta<typeof RecordTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryStatus: Story = {
  parameters: { width: 1_000 },
  async play({ canvas }) {
    const looks = canvas
      .getAllByRole('row')
      .slice(1)
      .map((row) => {
        const { color, boxShadow } = getComputedStyle(
          row.children[1]?.querySelector('span') ?? row,
        );
        return color + boxShadow;
      });
    await expect(new Set(looks).size).toBe(SAMPLE_RECORDS.length);
    await expect(canvas.getByRole('columnheader', { name: '保费' })).toHaveStyle({
      textAlign: 'end',
    });
  },
};

export const OnAPhone: Story = {
  parameters: { width: 288 },
  async play({ canvas, userEvent }) {
    const { scrollWidth, clientWidth } = canvas.getByRole('region');
    await expect(scrollWidth).toBe(clientWidth);
    await expect(canvas.getByLabelText('渠道')).not.toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '筛选（1 项）' }));
    await expect(canvas.getByLabelText('渠道')).toBeVisible();
  },
  render: (args) => (
    <>
      <Filters
        kind="orders"
        filter={{ channelId: '39726' }}
        choices={CHOICES}
        isStaff
        onFind={fn()}
      />
      <RecordTable {...args} />
    </>
  ),
};

const totalled = (value?: RecordTotals, loading = false): Story => ({
  render: ({ kind }) => (
    <Totals kind={kind} answer={{ value, loading, askAgain: fn() }} onAddAll={fn()} />
  ),
});

export const AddedUp = totalled({
  count: 1_412,
  sums: { premium: 495_170, refunds: 8_940, net: 486_230 },
});

export const TooManyToAddUp = totalled({ count: 200 });

export const AddingUp = totalled(undefined, true);

export const NotAddedUp = totalled();

export const NamedBesideMoney: Story = {
  render: () => (
    <>
      <div>
        <RecordLink policyId="a" orderNo="65623059" policyNo="SAMPLE00000001" />
      </div>
      <RecordLink policyId="b" orderNo="31246118" />
    </>
  ),
};
