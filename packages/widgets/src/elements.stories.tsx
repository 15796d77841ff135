import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import './baodan';
import type {} from './jsx';

/** The custom elements that can stand with no server, each given made-up data by its properties. */
const meta = {
  title: 'Elements',
  decorators: [
    (Story, { globals }) => (
      <div lang={String(globals.language)}>
        <Story />
      </div>
    ),
  ],
  async play({ canvasElement }) {
    const elements = [...canvasElement.querySelectorAll('*')].filter(({ localName }) =>
      localName.startsWith('baodan-'),
    );
    await expect(elements).not.toEqual([]);
    for (const { shadowRoot } of elements) {
      await waitFor(() => expect(shadowRoot?.querySelector('[lang]')).toBeVisible(), {
        timeout: 30_000,
      });
      await expect(shadowRoot?.querySelector('[role=alert]')).toBeNull();
    }
  },
} satisfies Meta;
export default meta;
type Story = StoryObj;

const LIN = { name: '林晓棠', idNumber: '310104199003074828' };
const plan = (planCode: string, planName: string, premium: number) => ({
  planCode,
  planName,
  premium,
  medicalCoverEuros: 30_000,
  recommended: false,
  benefits: [],
});
const PLANS = [plan('pearl', 'Pearl', 135), plan('emerald', 'Emerald', 210)];
const TERMS = {
  materialId: 'terms',
  materialName: 'Terms',
  materialForm: 2,
  materialContent: 'A sample clause.',
  whetherMandatoryRead: true,
} as const;
const quote = () => Promise.resolve({ totalPremium: 210, lines: [] });
const pay = () => Promise.resolve({ paid: Promise.resolve() });

export const CoverForm: Story = {
  render: () => <baodan-cover-form value={{ destinations: ['FR'] }} />,
};
export const PlanPicker: Story = {
  render: () => <baodan-plan-picker plans={PLANS} value="emerald" />,
};
export const HolderForm: Story = { render: () => <baodan-holder-form value={LIN} /> };
export const InsuredTable: Story = { render: () => <baodan-insured-table value={[LIN]} /> };
export const BeneficiaryTable: Story = { render: () => <baodan-beneficiary-table value={[LIN]} /> };
export const NoticeReader: Story = { render: () => <baodan-notice-reader documents={[TERMS]} /> };
export const OcrUpload: Story = {
  render: () => <baodan-ocr-upload recognize={() => Promise.resolve(LIN)} />,
};
export const CompanySearch: Story = {
  render: () => <baodan-company-search search={() => Promise.resolve({ companies: [] })} />,
};
export const PremiumBar: Story = { render: () => <baodan-premium-bar quote={quote} /> };
export const Payment: Story = {
  render: () => (
    <baodan-payment
      amount={210}
      methods={[{ payMethod: '3', kind: 'qr', name: 'WeChat Pay' }]}
      pay={pay}
    />
  ),
};
export const OrderResult: Story = {
  render: () => <baodan-order-result policy={{ policyNo: 'SAMPLE00000001' }} />,
};
