import type { ElementProps, Root } from '../link';
import { hostStyles, showValidity } from '../page';
import { ELEMENTS, type ElementName, type ElementShape } from './elements';
import { openView } from './open-view';

/** Undefined where a bundler or a CDN has put the script somewhere else. */
const home = /^(https?:.+)\/widgets\/v1\/[^/]+$/.exec(import.meta.url.replace(/[?#].*/, ''))?.[1];

const NARROW_PX = 600;

// Not private fields, which a browser below the floor could not read.
const PROPS = Symbol();
const ROOT = Symbol();

const attributeOf = (property: string) => (property === 'apiBase' ? 'api-base' : property);

/** Makes the class of one of our elements. Its view is fetched when the first one is put in the page. */
export function defineElement(name: ElementName): CustomElementConstructor {
  const shape: ElementShape = ELEMENTS[name];
  const reflected = [...shape.attributes, 'apiBase', 'name'];
  const properties = [...shape.properties, 'texts', 'hide'];
  const holdsValue = properties.includes('defaultValue');

  class BaodanElement extends HTMLElement {
    static formAssociated = true;
    static observedAttributes = reflected.map(attributeOf);

    declare [PROPS]: ElementProps;
    /** For as long as it is in the page. */
    declare [ROOT]: Root | undefined;

    constructor() {
      super();
      const container = this.attachShadow({ mode: 'open' });
      // Safari adopts no sheets before 16.4, and so keeps no room.
      if (container.adoptedStyleSheets) container.adoptedStyleSheets = [new CSSStyleSheet()];
      const state: ElementProps['state'] = {
        // The polyfill declares this method again, with a type of its own.
        internals: this.attachInternals() as unknown as ElementInternals,
        home,
        early: new Map(),
        release: (isGone) =>
          sheetOf(this)?.replaceSync(isGone ? ':host{display:none!important}' : hostStyles(0)),
        value: name === 'offer' ? null : undefined,
        // A form must not be sent before there is a value to send.
        error: holdsValue ? '…' : '',
      };
      this[PROPS] = { container, state };
      showValidity(state);
    }

    connectedCallback() {
      // A property that was set before the element was defined hides the element's own.
      for (const property of [...reflected, ...properties, 'disabled'] as (keyof this)[]) {
        if (!Object.hasOwn(this, property)) continue;
        const value = this[property];
        delete this[property];
        this[property] = value;
      }
      const sheet = sheetOf(this);
      if (sheet?.cssRules.length === 0) {
        const isNarrow = (this.parentElement?.clientWidth || innerWidth) < NARROW_PX;
        sheet.replaceSync(hostStyles(shape.heights[isNarrow ? 1 : 0]));
      }
      this[ROOT] ??= openView(name, this[PROPS].container);
      update(this, {});
    }

    /** Moving an element detaches and attaches it in one go, and must not disturb it. */
    disconnectedCallback() {
      queueMicrotask(() => {
        if (this.isConnected) return;
        const root = this[ROOT];
        this[ROOT] = undefined;
        root?.unmount();
      });
    }

    attributeChangedCallback(attribute: string, _: unknown, value: string | null) {
      const given = /^(?:remember|required)$/.test(attribute)
        ? value !== null && value !== 'false'
        : value;
      update(this, { [attribute === 'api-base' ? 'apiBase' : attribute]: given || undefined });
    }

    formDisabledCallback(isDisabled: boolean) {
      update(this, { isDisabled });
    }

    formResetCallback() {
      if (holdsValue || name === 'ocr-upload' || name === 'offer') reset.call(this);
    }

    override focus(options: FocusOptions = {}) {
      const { state } = this[PROPS];
      state.focus = { options, from: document.activeElement };
      state.onFocus?.();
    }

    setCustomValidity(message: string) {
      const { state } = this[PROPS];
      state.customError = String(message);
      showValidity(state);
    }

    get disabled() {
      return this.hasAttribute('disabled');
    }

    set disabled(isDisabled) {
      this.toggleAttribute('disabled', Boolean(isDisabled));
    }

    checkValidity() {
      return this[PROPS].state.internals.checkValidity();
    }

    reportValidity() {
      return this[PROPS].state.internals.reportValidity();
    }
  }

  const sheetOf = (element: BaodanElement) => element[PROPS].container.adoptedStyleSheets?.[0];

  function update(element: BaodanElement, changes: Partial<ElementProps>): void {
    element[PROPS] = { ...element[PROPS], ...changes };
    element[ROOT]?.render(element[PROPS]);
  }

  function reset(this: BaodanElement): void {
    const { state, resets = 0 } = this[PROPS];
    state.value = undefined;
    update(this, { resets: resets + 1 });
  }

  const { prototype } = BaodanElement;
  if (name === 'payment') Object.assign(prototype, { reset });
  for (const member of ['form', 'validity', 'validationMessage', 'willValidate'] as const) {
    Object.defineProperty(prototype, member, {
      get(this: BaodanElement) {
        return this[PROPS].state.internals[member];
      },
    });
  }
  for (const property of [...reflected, ...properties]) {
    Object.defineProperty(prototype, property, {
      configurable: true,
      enumerable: reflected.includes(property),
      get(this: BaodanElement) {
        return property === 'value' ? this[PROPS].state.value : this[PROPS][property];
      },
      set(this: BaodanElement, value: unknown) {
        if (property === 'value') {
          this[PROPS].state.value = value;
          update(this, { given: {} });
        } else if (properties.includes(property)) update(this, { [property]: value ?? undefined });
        else if (value == null) this.removeAttribute(attributeOf(property));
        else this.setAttribute(attributeOf(property), value as string);
      },
    });
  }
  return BaodanElement;
}
