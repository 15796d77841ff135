import { space, token } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';

/** A few totals side by side, each under its name. */
export const Amounts = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
  gap: ${space(4)};

  dt {
    color: ${token.inkSoft};
    font-size: ${token.fontSizeSmall};
  }

  dd {
    font-size: ${token.fontSizeTitle};
    font-weight: 700;
  }
`;
