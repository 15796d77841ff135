import type { PrivacyPolicy } from '@baodan/api-client';
import { styled } from 'styled-components';
import { useSettings } from '../../base/provider/settings';
import { token } from '../../base/theme/tokens';

import { useText } from './link-texts';
import { policyAddress } from './policy-address';

export const Link = styled.a`
  color: ${token.brandInk};
  white-space: nowrap;
`;

/** One version of the privacy policy, in a tab of its own so that nothing typed is lost. */
export function PolicyLink({ policy }: { policy: PrivacyPolicy | undefined }) {
  const t = useText();
  const { language } = useSettings();
  if (!policy) return null;

  return (
    <Link href={policyAddress(policy, language)} target="_blank" rel="noreferrer">
      {t('policy')}
    </Link>
  );
}
