import { styled } from 'styled-components';

/** Text in a table that may be one long word, such as an address. */
export const Breaking = styled.span`
  overflow-wrap: anywhere;
`;
