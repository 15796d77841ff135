import * as api from '@baodan/api-client';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { BaodanProvider } from '../provider/BaodanProvider';
import { useSettings } from '../provider/settings';
import { PolicyLookup } from './PolicyLookup';

const KEYS = {
  policyId: 'sample',
  policyNo: 'SAMPLE00000001',
  startDate: '2027-02-03',
  endDate: '2028-02-02',
};

const ORDERS: api.FoundOrder[] = [
  {
    ...KEYS,
    status: 'issued',
    productName: 'Annual Travel',
    planName: 'Emerald',
    underCompany: 'Yuanchuan Insurance (fictional)',
    insuredNames: ['林**'],
    totalPremium: 1460,
  },
];

const POLICY: api.Policy = {
  ...KEYS,
  state: 'inForce',
  family: 'travel',
  productCode: 'TRAVEL-ANNUAL',
  isEndorsable: false,
  holder: { name: '林**', holderType: 'I' },
  insured: [],
  invoices: [],
  uninvoiced: 1460,
  cancellation: {
    paid: 1460,
    days: 365,
    daysUsed: 35,
    noticeDays: 30,
    basis: 'unusedDays',
    refund: 1080,
    lastDay: '2027-04-08',
  },
};

const ANSWERS = new Map<unknown, unknown>([
  [api.lookUpOrders, { token: 'sample', orders: ORDERS }],
  [api.listOwnOrders, ORDERS],
  [api.getPolicy, POLICY],
]);

/** Simulated: it finds the same policy for anyone, and changes nothing. */
const client = {
  call: (call: unknown) =>
    ANSWERS.has(call)
      ? Promise.resolve(ANSWERS.get(call))
      : Promise.reject(
          new api.ApiError(200, { returnCode: '1001', returnMsg: 'This needs a server.' }),
        ),
} as unknown as api.Client;

function Simulated() {
  const { language, theme } = useSettings();
  return (
    <BaodanProvider {...{ client, language, theme }}>
      <PolicyLookup />
    </BaodanProvider>
  );
}

const meta = {
  title: 'Components/PolicyLookup',
  component: PolicyLookup,
  render: () => <Simulated />,
} satisfies Meta<typeof PolicyLookup>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Cancelling: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('投保人手机号'), '13800000000');
    await userEvent.type(canvas.getByLabelText('投保人证件号码'), 'EJ4820011{Enter}');
    await userEvent.click(await canvas.findByRole('button', { name: '退保' }));
    await expect(canvas.getByRole('dialog')).toHaveTextContent('¥1,460.00 × (1 − 65 ÷ 365) × 90%');
  },
};
