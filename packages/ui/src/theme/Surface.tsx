import type { ComponentProps } from 'react';
import { styled } from 'styled-components';
import { keepFocusWithin } from '../controls/keep-focus';
import { useSettings } from '../provider/settings';
import { themeProperties, token } from './tokens';

// Sizes are px throughout, since a partner's root font size can be anything.
const Base = styled.div`
  display: block;
  container: baodan / inline-size;
  width: 100%;
  color: ${token.ink};
  color-scheme: ${token.colorScheme};
  font: 400 14px/1.55 ${token.font};
  font-variant-numeric: tabular-nums;
  overflow-wrap: break-word;

  /* Without specificity, so that any component's own rule wins. */
  :where(&),
  :where(& *) {
    box-sizing: border-box;
    min-width: 0;
    margin: 0;
  }

  :where(& :focus-visible) {
    outline: 2px solid ${token.brand};
    outline-offset: 2px;
  }

  :where(& :is(input, select, button)) {
    /* Keeps a focused control clear of the premium bar. */
    scroll-margin: 48px 0 112px;
  }
`;

const Controls = styled.fieldset`
  display: contents;

  &:disabled :is(button, input, select, label, [role='gridcell'], [tabindex='-1']) {
    pointer-events: none;
  }

  &:disabled :is(button, input, select) {
    filter: opacity(0.6);
  }
`;

export interface SurfaceProps extends Pick<ComponentProps<'div'>, 'className' | 'ref'> {
  /** Disables every control in it. */
  disabled?: boolean | undefined;
}

/** The root of every public component: its language, type, theme and container. */
export function Surface({ disabled, children, ...props }: SurfaceProps & ComponentProps<'div'>) {
  const { language, theme } = useSettings();
  return (
    <Base lang={language} style={theme && themeProperties(theme)} {...props}>
      <Controls ref={keepFocusWithin} role="none" disabled={disabled}>
        {children}
      </Controls>
    </Base>
  );
}
