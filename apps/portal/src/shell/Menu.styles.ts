import { space, token } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';

export const WIDE = '(min-width: 1200px)';

export const Beside = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${space(4)};
  align-items: start;

  @media ${WIDE} {
    grid-template-columns: minmax(0, 1fr) auto;
  }
`;

export const Nav = styled.nav`
  display: grid;
  gap: ${space(2)};

  > button {
    justify-self: end;
  }

  @media not all and ${WIDE} {
    &[data-open='false'] {
      margin-block: ${space(-3)} ${space(-4)};
    }
  }

  @media ${WIDE} {
    position: sticky;
    top: ${space(4)};
    order: 1;
    max-height: calc(100vh - ${space(8)});
    padding: ${space(2)};
    overflow-y: auto;
    border: 1px solid ${token.line};
    border-radius: ${token.cardRadius};
    background: ${token.surface};
    scrollbar-width: thin;

    > button {
      justify-content: start;
      justify-self: stretch;
      padding: ${space(1)} ${space(2.5)};
      color: ${token.inkSoft};
      font-size: ${token.fontSizeLabel};
    }
  }
`;

export const Groups = styled.div`
  display: grid;
  gap: ${space(2)};

  ul {
    display: grid;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  p {
    padding: ${space(1)} ${space(2.5)};
  }

  a {
    display: flex;
    align-items: center;
    gap: ${space(2.5)};
    min-height: 32px;
    padding-inline: ${space(2.5)};
    border-radius: ${token.radius};
    color: ${token.ink};
    text-decoration: none;
    outline-offset: -2px;
  }

  svg {
    color: ${token.inkSoft};
  }

  a:hover {
    background: ${token.page};
  }

  a[aria-current],
  a[aria-current] svg {
    background: ${token.brandSoft};
    color: ${token.brandInk};
    font-weight: 600;
  }

  @media not all and ${WIDE} {
    padding: ${space(2)};
    border: 1px solid ${token.line};
    border-radius: ${token.cardRadius};
    background: ${token.surface};

    ul {
      grid-template-columns: repeat(auto-fill, minmax(min(150px, 50%), 1fr));
    }

    a {
      gap: ${space(1.5)};
      min-height: 44px;
      padding-inline-end: 0;
    }
  }

  @media ${WIDE} {
    [data-open='true'] > & {
      min-width: 136px;
    }

    [data-open='false'] > & > * {
      padding-top: ${space(2)};
      border-top: 1px solid ${token.line};
    }
  }
`;
