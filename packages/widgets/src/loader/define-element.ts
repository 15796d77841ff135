import r2wc from 'react-to-webcomponent';
import type { ElementProps } from '../link';
import { deferredRoot } from './deferred-root';
import { ELEMENTS, type ElementName, type ElementShape } from './elements';

// What react-to-webcomponent keeps on an element, under symbols that it registers globally.
const PROPS = Symbol.for('r2wc.props');
const CONNECTED = Symbol.for('r2wc.connected');
const RENDER = Symbol.for('r2wc.render');

interface Converted extends HTMLElement {
  [PROPS]: ElementProps;
  [CONNECTED]: boolean;
  [RENDER](): void;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

/** Undefined where a bundler or a CDN has put the script somewhere else. */
const home = /^(https?:.+)\/widgets\/v1\/[^/]+$/.exec(import.meta.url.replace(/[?#].*/, ''))?.[1];

const NARROW_PX = 600;

/** `all` cuts off what the page's styles would otherwise hand down. Custom properties still pass. */
const hostStyles = (height: number) =>
  `@layer host{:host{display:block;min-height:${height}px}:host([hidden]){display:none!important}:host>:not(slot){all:initial;display:block;visibility:inherit;pointer-events:inherit}}`;

function update(element: Converted, changes: Partial<ElementProps>): void {
  Object.assign(element[PROPS], changes);
  element[RENDER]();
}

/** Makes the class of one of our elements. Its view is fetched when the first one is put in the page. */
export function defineElement(name: ElementName): CustomElementConstructor {
  const { attributes, properties, heights }: ElementShape = ELEMENTS[name];
  // The library is given stand-ins for React, which comes later, with the view.
  const Base = r2wc(
    null as never,
    { createElement: (_: unknown, props: object) => ({ ...props }) } as never,
    { createRoot: (container: ShadowRoot) => deferredRoot(name, container) } as never,
    { shadow: 'open', props: [...attributes, 'apiBase', 'name'] as never },
  ) as new () => Converted;

  class BaodanElement extends Base {
    static formAssociated = true;
    #internals = this.attachInternals();
    #styles = new CSSStyleSheet();

    constructor() {
      super();
      // The library would otherwise mount on the first attribute, before the element is attached.
      this[CONNECTED] = false;
      const release = () => this.#styles.replaceSync(hostStyles(0));
      this[PROPS].state = { internals: this.#internals, home, release };
      this[PROPS].container.adoptedStyleSheets = [this.#styles];
      // A form must not be sent before there is a value to send.
      if (properties.includes('defaultValue'))
        this.#internals.setValidity({ customError: true }, '…');
    }

    override connectedCallback() {
      // A property that was set before the element was defined hides the element's own.
      for (const property of [
        ...attributes,
        ...properties,
        'apiBase',
        'name',
        'disabled',
      ] as (keyof this)[]) {
        if (!Object.hasOwn(this, property)) continue;
        const value = this[property];
        delete this[property];
        this[property] = value;
      }
      if (this.#styles.cssRules.length === 0)
        this.#styles.replaceSync(
          hostStyles(heights[(this.parentElement?.clientWidth || innerWidth) < NARROW_PX ? 1 : 0]),
        );
      super.connectedCallback();
    }

    /** Moving an element detaches and attaches it in one go, and must not disturb it. */
    override disconnectedCallback() {
      queueMicrotask(() => this.isConnected || super.disconnectedCallback());
    }

    /** The library keeps the value of an attribute that was removed or emptied. */
    attributeChangedCallback(attribute: string, _: unknown, value: string | null) {
      update(this, { [attribute === 'api-base' ? 'apiBase' : attribute]: value || undefined });
    }

    formDisabledCallback(isDisabled: boolean) {
      update(this, { isDisabled });
    }

    formResetCallback() {
      const { state, resets = 0 } = this[PROPS];
      if (!properties.includes('defaultValue') && name !== 'ocr-upload') return;
      state.value = undefined;
      update(this, { resets: resets + 1 });
    }

    get disabled() {
      return this.hasAttribute('disabled');
    }

    set disabled(isDisabled) {
      this.toggleAttribute('disabled', Boolean(isDisabled));
    }

    get form() {
      return this.#internals.form;
    }

    get validity() {
      return this.#internals.validity;
    }

    get validationMessage() {
      return this.#internals.validationMessage;
    }

    checkValidity() {
      return this.#internals.checkValidity();
    }

    reportValidity() {
      return this.#internals.reportValidity();
    }
  }

  // Not the library's, which would copy them into attributes.
  for (const property of properties) {
    Object.defineProperty(BaodanElement.prototype, property, {
      get(this: Converted) {
        return property === 'value' ? this[PROPS].state.value : this[PROPS][property];
      },
      set(this: Converted, value: unknown) {
        if (property !== 'value') return update(this, { [property]: value ?? undefined });
        this[PROPS].state.value = value;
        update(this, { given: {} });
      },
    });
  }
  return BaodanElement;
}
