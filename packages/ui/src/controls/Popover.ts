import { styled } from 'styled-components';
import { token } from '../theme/tokens';

export const PopoverAnchor = styled.div`
  position: relative;
`;

export const Popover = styled.div`
  position: absolute;
  z-index: 2;
  inset: calc(100% + 4px) 0 auto;
  border: 1px solid ${token.line};
  border-radius: ${token.radius};
  background: ${token.surface};
  box-shadow: ${token.shadow};

  &[hidden] {
    display: none;
  }
`;
