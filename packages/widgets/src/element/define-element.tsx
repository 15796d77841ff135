import { createClient } from '@baodan/api-client';
import { BaodanProvider, type OrderEvent } from '@baodan/ui';
import { createElement, useCallback, useMemo, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import r2wc from 'react-to-webcomponent';
import { StyleSheetManager } from 'styled-components';
import { adoptStyles } from './adopted-styles';
import { usePageLanguage } from './page-language';

interface ElementDefinition<Attribute extends string> {
  /** In camel case. Every element also has `api-base` and `lang`. */
  attributes: Attribute[];
  defaultApiBase: string;
  render: (
    attributes: Partial<Record<Attribute, string>>,
    onEvent: (event: OrderEvent) => void,
  ) => ReactNode;
}

// What react-to-webcomponent keeps on an element, under symbols that it registers globally.
const PROPS = Symbol.for('r2wc.props');
const CONNECTED = Symbol.for('r2wc.connected');
const RENDER = Symbol.for('r2wc.render');

type Props = Partial<Record<string, string>> & { container: ShadowRoot };

interface Converted extends HTMLElement {
  [PROPS]: Record<string, unknown>;
  [CONNECTED]: boolean;
  [RENDER](): void;
  disconnectedCallback(): void;
  attributeChangedCallback(name: string, before: string | null, value: string | null): void;
}

/** Makes the class of a custom element that shows React components in its shadow root. */
export function defineElement<Attribute extends string>({
  attributes,
  defaultApiBase,
  render,
}: ElementDefinition<Attribute>): CustomElementConstructor {
  function Content(props: Props) {
    const { container, apiBase = defaultApiBase } = props;
    const language = usePageLanguage(container.host);
    const client = useMemo(() => createClient({ baseUrl: apiBase, token: false }), [apiBase]);
    const target = useMemo(() => adoptStyles(container), [container]);
    const onEvent = useCallback(
      ({ type, detail }: OrderEvent) => {
        const init = { detail, bubbles: true, composed: true };
        container.host.dispatchEvent(new CustomEvent(`baodan-${type}`, init));
      },
      [container],
    );
    return (
      <StyleSheetManager target={target}>
        <BaodanProvider client={client} language={language}>
          {render(props, onEvent)}
        </BaodanProvider>
      </StyleSheetManager>
    );
  }

  const Base = r2wc(
    Content,
    { createElement },
    { createRoot },
    {
      shadow: 'open',
      props: [...attributes, 'apiBase'],
    },
  ) as new () => Converted;

  return class BaodanElement extends Base {
    constructor() {
      super();
      // The library would otherwise mount on the first attribute, before the element is attached.
      this[CONNECTED] = false;
    }

    /** Moving an element detaches and attaches it in one go, and must not lose what was typed. */
    override disconnectedCallback() {
      queueMicrotask(() => this.isConnected || super.disconnectedCallback());
    }

    /** The library keeps the value of an attribute that was removed or emptied. */
    override attributeChangedCallback(name: string, before: string | null, value: string | null) {
      if (value) return super.attributeChangedCallback(name, before, value);
      this[PROPS][name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())] = undefined;
      this[RENDER]();
    }
  };
}
