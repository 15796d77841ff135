import type { PrivacyPolicy } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { webAddress } from '../../controls/web-address';

export const policyAddress = ({ url }: PrivacyPolicy, language: Language) =>
  webAddress(`${url}${url.includes('?') ? '&' : '?'}lang=${language}`);
