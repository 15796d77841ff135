import type { Product } from '@baodan/api-client';
import { policyAddress } from '@baodan/ui/internal/plain';
import { Small } from '../common.baked';
import { h } from '../dom';
import { Header, Link, LinkButton, Mark, SandboxTag, Step, Steps } from './looks.baked';
import type { CheckoutScene } from './scene';

export const header = ({ t, language, props }: CheckoutScene, product: Product) =>
  h(
    Header,
    h(Mark, { 'aria-hidden': true }, t('checkout.mark')),
    h('b', product.productName),
    product.sandbox && h(SandboxTag, t('checkout.sandbox')),
    !(props.hide as string[] | undefined)?.includes('languageSwitch') &&
      h(
        LinkButton,
        { type: 'button', lang: language === 'en-us' ? 'zh-cn' : 'en-us' },
        t('checkout.otherLanguage'),
      ),
  );

export const stepList = ({ t }: CheckoutScene) =>
  h(
    Steps,
    (['plan', 'notices', 'details', 'pay'] as const).map((step, at) =>
      h(
        Step,
        { 'aria-current': at === 0 && 'step' },
        h('span', h('b', `${at + 1}`), t(`checkout.${step}`)),
      ),
    ),
  );

export function providers({ t, language }: CheckoutScene, product: Product) {
  const {
    underCompany: insurer,
    brokerName: broker,
    serviceHotline: hotline,
    privacyPolicy,
  } = product;
  return h(
    Small,
    t('order.recorded'),
    ' ',
    t('order.providers', { insurer, broker, hotline }),
    product.sandbox && ` · ${t('order.sandbox')}`,
    privacyPolicy && [
      ' · ',
      h(
        Link,
        { href: policyAddress(privacyPolicy, language), target: '_blank', rel: 'noreferrer' },
        t('privacy.policy'),
      ),
    ],
  );
}
