import React, { type ReactNode } from 'react';
import ReactDOM from 'react-dom/client';
import r2wc from 'react-to-webcomponent';

interface ViewProps {
  draw?: () => ReactNode;
}

const Converted = r2wc(({ draw }: ViewProps) => draw?.(), React, ReactDOM, {
  props: { draw: 'method' },
}) as new () => HTMLElement & ViewProps & { disconnectedCallback(): void };

/**
 * The element that React draws in, inside the shadow root of one of ours. It is apart from that one,
 * which has to answer its page and its form before React has been fetched.
 */
class ViewElement extends Converted {
  /** It stays mounted while the element around it is moved. */
  override disconnectedCallback() {
    queueMicrotask(() => this.isConnected || super.disconnectedCallback());
  }
}

// Another release on the same page has its own, with its own React.
const NAME = `baodan-view-${Math.random().toString(36).slice(2)}`;
customElements.define(NAME, ViewElement);

/** Its class is what `hostStyles` knows it by. */
export const createView = () =>
  Object.assign(document.createElement(NAME) as ViewElement, { className: 'view' });
