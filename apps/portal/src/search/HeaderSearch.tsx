import { Icon, NARROW, space, token } from '@baodan/ui/internal/shell';
import { Search } from 'lucide';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { SEARCH_PATH } from '../records/paths';
import { useIsStaff } from '../session/session';
import { SearchForm } from './SearchForm';
import { useText } from './texts';

export const NO_ROOM_IN_HEADER = '@media (max-width: 760px)';

const Box = styled(SearchForm)`
  width: min(420px, 38vw);
  margin-inline-end: auto;

  input {
    font-weight: 400;
  }

  ${NO_ROOM_IN_HEADER} {
    display: none;
  }
`;

const ToPage = styled(Link)`
  display: none;
  font-size: ${token.fontSizeTitle};
  text-align: center;

  ${NO_ROOM_IN_HEADER} {
    display: block;
  }

  ${NARROW} {
    margin-inline: ${space(-3)} ${space(-1)};
  }
`;

/** For staff. A phone's header has room only for the way to the search page. */
export function HeaderSearch() {
  const t = useText();
  if (!useIsStaff()) return null;
  return (
    <>
      <Box />
      <ToPage to={SEARCH_PATH} aria-label={t('title')}>
        <Icon of={Search} />
      </ToPage>
    </>
  );
}
