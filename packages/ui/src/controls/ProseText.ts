import { styled } from 'styled-components';
import { space } from '../base/theme/tokens';

export const ProseText = styled.div`
  line-height: 1.75;

  > * + * {
    margin-top: ${space(2)};
  }

  :is(h1, h2, h3, h4) {
    font-size: 15px;
  }

  * + :is(h1, h2, h3, h4) {
    margin-top: ${space(5)};
  }

  pre {
    font: inherit;
    white-space: pre-wrap;
  }

  img {
    max-width: 100%;
    height: auto;
  }

  :is(ul, ol) {
    padding-inline-start: ${space(5)};
  }
`;
