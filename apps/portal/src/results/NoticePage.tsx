import { LinkButton } from '@baodan/ui/internal/shell';
import { Link, useLocation, useSearchParams } from 'react-router';
import { useSession } from '../session/session';
import { PageLink } from '../shell/PageLink';
import { Outcome } from './Outcome';
import { useText } from './texts';

/** A page that only explains. The portal itself may give it another title. */
export function NoticePage({ kind }: { kind: 'notFound' | 'error' | 'ieError' | 'wxGuide' }) {
  const t = useText();
  const state = useLocation().state as { title?: string } | null;
  const policyId = useSearchParams()[0].get('policyId');
  const isSeller = useSession().identity?.role === 'seller';
  return (
    <Outcome tone="bad" title={state?.title ?? t(kind)} next={t(`${kind}Next`)}>
      {kind === 'wxGuide' && policyId && (
        <LinkButton
          as={Link}
          $look="primary"
          to={`/result?policyId=${encodeURIComponent(policyId)}`}
        >
          {t('carryOn')}
        </LinkButton>
      )}
      {isSeller && <PageLink to="/sd">{t('products')}</PageLink>}
    </Outcome>
  );
}
