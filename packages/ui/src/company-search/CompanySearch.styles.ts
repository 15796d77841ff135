import { styled } from 'styled-components';
import { controlBox } from '../controls/Field';
import { Small } from '../controls/layout';
import { MenuItem } from '../controls/Menu';
import { NARROW, space, token } from '../theme/tokens';

export const Input = styled.input`
  ${controlBox}
  text-overflow: ellipsis;

  &:disabled {
    border-color: ${token.line};
    background: ${token.page};
    color: ${token.inkSoft};
  }
`;

export const Match = styled(MenuItem)`
  > span {
    flex: none;
  }

  ${NARROW} {
    display: grid;
    gap: 0;
  }
`;

export const AddItem = styled(MenuItem)`
  color: ${token.brand};
  font-weight: 500;
`;

export const MenuNote = styled(Small)`
  padding: ${space(2)};
`;
