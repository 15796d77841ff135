import { Icon, NARROW, space, token } from '@baodan/ui/internal/shell';
import { CircleUser } from 'lucide';
import { Link } from 'react-router';
import { styled } from 'styled-components';

const Name = styled(Link)`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: ${space(1.5)};
  min-width: 44px;
  min-height: 44px;
  color: ${token.ink};

  span {
    max-width: 10em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  ${NARROW} {
    margin-inline: ${space(-3)};
    font-size: 18px;

    span {
      display: none;
    }
  }
`;

/** Who is logged in, and the way to their own password. A phone has room only for its icon. */
export function NameLink({ name }: { name: string }) {
  return (
    <Name to="/office/me" aria-label={name}>
      <Icon of={CircleUser} />
      <span>{name}</span>
    </Name>
  );
}
