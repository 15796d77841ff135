import { Stack } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';

/** A page that is narrow, in the middle. */
export const Column = styled(Stack)<{ $width?: number }>`
  justify-self: center;
  width: min(${({ $width = 720 }) => $width}px, 100%);
`;
