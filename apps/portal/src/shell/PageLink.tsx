import { LinkButton } from '@baodan/ui/internal/shell';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** A way to another of the portal's pages that looks like a button. */
export function PageLink({
  to,
  look = 'secondary',
  children,
}: {
  to: string;
  look?: 'primary' | 'secondary';
  children: ReactNode;
}) {
  return (
    <LinkButton as={Link} $look={look} to={to}>
      {children}
    </LinkButton>
  );
}
