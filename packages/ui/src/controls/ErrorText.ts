import { styled } from 'styled-components';
import { token } from '../base/theme/tokens';
import { Small } from './layout';

export const ErrorText = styled(Small).attrs({ role: 'alert', part: 'error' })`
  color: ${token.danger};
`;
