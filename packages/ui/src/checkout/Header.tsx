import { styled } from 'styled-components';
import { useSettings, useShows } from '../base/provider/settings';
import { space, token } from '../base/theme/tokens';
import { Button } from '../controls/Button';
import { Tag } from '../controls/layout';
import { useSaleState } from '../order/use-sale';
import { useText } from './texts';

export const Row = styled.div`
  display: flex;
  align-items: center;
  gap: ${space(2.5)};

  > button {
    margin-inline-start: auto;
  }
`;

export const Mark = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 30px;
  height: 30px;
  border-radius: ${token.radius};
  background: ${token.brand};
  color: ${token.onBrand};
  font-weight: 700;
`;

export const SandboxTag = styled(Tag)`
  background: ${token.warnSoft};
  color: ${token.warn};
`;

export function Header() {
  const t = useText();
  const shows = useShows();
  const { language, setLanguage } = useSettings();
  const product = useSaleState(({ offer }) => offer?.product);
  const other = language === 'en-us' ? 'zh-cn' : 'en-us';
  return (
    <Row>
      <Mark aria-hidden>{t('mark')}</Mark>
      <b>{product?.productName}</b>
      {product?.sandbox && <SandboxTag>{t('sandbox')}</SandboxTag>}
      {shows('languageSwitch') && (
        <Button look="link" lang={other} onClick={() => setLanguage?.(other)}>
          {t('otherLanguage')}
        </Button>
      )}
    </Row>
  );
}
