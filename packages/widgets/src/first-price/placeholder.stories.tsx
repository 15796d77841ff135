import { getPlans, getProduct, getRules, makeOffer, type Call } from '@baodan/api-client';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, waitFor } from 'storybook/test';
import type { ElementProps } from '../link';
import { paint as checkoutInEnglish } from './checkout-en-us';
import { paint as checkoutInChinese } from './checkout-zh-cn';
import { paint as offerInEnglish } from './offer-en-us';
import { paint as offerInChinese } from './offer-zh-cn';

const PAINTERS = {
  checkout: [checkoutInChinese, checkoutInEnglish],
  offer: [offerInChinese, offerInEnglish],
} as const;

const cover = { destinations: ['FR'], startDate: '2027-02-03', endDate: '2027-02-14' };

/** Made-up answers, in place of a server. */
function answer({ paths }: Call, { planCode }: { planCode?: string }, isEnglish: boolean) {
  const say = (chinese: string, english: string) => (isEnglish ? english : chinese);
  const benefits = [
    { name: say('医疗费用', 'Medical expenses'), sumInsured: 300_000, headline: true },
  ];
  const plans = [
    { planCode: 'pearl', planName: say('珍珠计划', 'Pearl'), premium: 135 },
    { planCode: 'emerald', planName: say('翡翠计划', 'Emerald'), premium: 210, recommended: true },
  ].map((plan) => ({ ...plan, benefits, medicalCoverEuros: 30_000 }));
  const [productName, insurerName, brokerName] = [
    say('境外旅行保险', 'Overseas Travel Insurance'),
    say('远川财险（虚构）', 'Yuanchuan Insurance (fictional)'),
    say('青禾保险经纪（虚构）', 'Qinghe Brokers (fictional)'),
  ];
  const name = say('成人', 'Adult');
  const premium = plans.find((plan) => plan.planCode === planCode)?.premium;
  const answers: Record<string, object> = {
    [getProduct.paths[0]]: {
      productName,
      brokerName,
      underCompany: insurerName,
      serviceHotline: '400-000-0100',
    },
    [getRules.paths[0]]: {
      family: 'travel',
      today: '2027-01-01',
      ageBands: [{ code: 'adult', name, minYears: 18, maxYears: 80 }],
    },
    [getPlans.paths[0]]: plans,
    [makeOffer.paths[0]]: {
      ...{ ...cover, productName, insurerName, brokerName, payments: ['link'] },
      plans: [{ name: plans[1]?.planName, totalPremium: 210, benefits, meetsSchengen: true }],
    },
  };
  return answers[paths[0]] ?? { totalPremium: premium, lines: [{ name, count: 1, premium }] };
}

interface Args {
  of: keyof typeof PAINTERS;
  prefill: object;
}

const shown = (canvas: HTMLElement) => canvas.querySelector('[data-host]')?.shadowRoot;

/** What `<baodan-checkout>` and `<baodan-offer>` paint in plain DOM, before React has been fetched. */
const meta = {
  title: 'Components/First price',
  tags: ['!autodocs'],
  render({ of, prefill }, { globals }) {
    const lang = String(globals.language);
    const isEnglish = lang.startsWith('en');
    function paint(host: HTMLElement | null) {
      if (!host || host.shadowRoot) return;
      const state = { release: () => undefined, internals: { setValidity: () => undefined } };
      const props = {
        container: host.attachShadow({ mode: 'open' }),
        state,
        channel: '39726',
        product: 'TRIP',
        prefill,
      };
      PAINTERS[of][isEnglish ? 1 : 0](props as unknown as ElementProps, (_, call, input) =>
        Promise.resolve({
          success: true,
          returnCode: '0',
          returnMsg: '',
          content: answer(call, input, isEnglish),
        } as never),
      );
    }
    return <div key={lang} data-host lang={lang} ref={paint} />;
  },
  play: ({ canvasElement }) =>
    waitFor(() => expect(shown(canvasElement)?.textContent).toContain('¥210')),
} satisfies Meta<Args>;
export default meta;
type Story = StoryObj<Args>;

export const NoTripYet: Story = { args: { of: 'checkout', prefill: {} } };
export const Trip: Story = { args: { of: 'checkout', prefill: { cover } } };
export const AnotherPlanChosen: Story = {
  args: Trip.args,
  async play({ canvasElement }) {
    const root = shown(canvasElement);
    await waitFor(() => expect(root?.textContent).toContain('¥210.00'));
    await userEvent.click(root?.querySelector('[value=pearl]') as Element);
    await waitFor(() => expect(root?.textContent).toContain('¥135.00'));
  },
};
export const Offer: Story = {
  args: { of: 'offer', prefill: { cover, insured: [{ birthDate: '1990-03-07' }] } },
};
