// For React 19: `import type {} from '@baodan/widgets/jsx'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementProperties, EventDetails } from './types';

type Listeners = {
  [Type in keyof EventDetails as `on${Type}`]?: (event: CustomEvent<EventDetails[Type]>) => void;
};

type Tags = {
  [Tag in keyof ElementProperties]: Omit<
    DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElementTagNameMap[Tag]>,
    keyof ElementProperties[Tag]
  > &
    Partial<ElementProperties[Tag]> &
    Listeners & { 'api-base'?: string };
};

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace -- React is added to in no other way */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
