import type { PayMethod } from '@baodan/api-client';
import { LinkButton } from '../controls/Button';
import { Note } from '../controls/Note';
import { webAddress } from '../controls/web-address';
import { isPhone } from '../order/device';
import type { StartedPayment } from '../order/pay-function';
import { QrCode } from './QrCode';
import { useText } from './texts';

/** Sends the buyer to where they pay: a code for their phone, or another page. */
export function Handover({ method, started }: { method: PayMethod; started: StartedPayment }) {
  const t = useText();
  const { payUrl = '', pageUrl, sandbox } = started;
  const phonePage = isPhone() && pageUrl && webAddress(pageUrl);
  const link = { href: webAddress(payUrl), target: '_blank', rel: 'noreferrer' };
  const payHere = phonePage && (
    <LinkButton $look="primary" href={phonePage} rel="noreferrer">
      {t('payHere')}
    </LinkButton>
  );
  if (method.kind === 'redirect') {
    return (
      <>
        {payHere || (
          <>
            <p>{t('leave')}</p>
            <LinkButton $look="primary" {...link}>
              {t('openPayPage')}
            </LinkButton>
          </>
        )}
        {sandbox && <Note $tone="warn">{t('sandbox')}</Note>}
      </>
    );
  }
  return (
    <>
      {payHere}
      <QrCode text={payUrl} label={t('code', { name: method.name })} />
      <p>{t(payHere ? 'orScan' : 'scan')}</p>
      {sandbox && (
        <Note $tone="warn">
          <p>{t('sandbox')}</p>
          <LinkButton $look="link" {...link}>
            {t('cashier')} <span aria-hidden>↗</span>
          </LinkButton>
        </Note>
      )}
    </>
  );
}
