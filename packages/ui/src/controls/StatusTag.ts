import { styled } from 'styled-components';
import { token } from '../base/theme/tokens';
import { Tag } from './layout';

const LOOKS = {
  good: [token.good, token.goodSoft],
  warn: [token.warn, token.warnSoft],
  danger: [token.danger, token.dangerSoft],
  plain: [token.inkSoft, token.page],
};

export interface StatusLook {
  $tone: keyof typeof LOOKS;
  /** Outlined, which tells two states of one tone apart. */
  $hollow?: boolean;
}

/** The state of something, in a colour that means the same whatever the brand's is. */
export const StatusTag = styled(Tag)<StatusLook>`
  background: ${({ $tone, $hollow }) => ($hollow ? 'none' : LOOKS[$tone][1])};
  box-shadow: ${({ $hollow }) => $hollow && 'inset 0 0 0 1px currentColor'};
  color: ${({ $tone }) => LOOKS[$tone][0]};
  white-space: nowrap;
`;
