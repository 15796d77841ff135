// What the loader and the views have to agree on. They are built apart, and share no code.

import type { Call, Envelope } from '@baodan/api-client';

export interface Root {
  render: (props: ElementProps) => void;
  unmount: () => void;
}

export type Mount = (container: ShadowRoot, state: ElementState) => Root;

/** Makes a call before there is a client, once for the same input. Nothing comes of one that fails. */
export type Ask = (
  props: ElementProps,
  call: Call,
  input: object,
  language: string,
) => Promise<Envelope | undefined>;

/** Something that the buyer did to a placeholder: a press, or with a `value` a choice or typing. */
export interface Act {
  control: HTMLInputElement;
  value: string | undefined;
  /** What the page had said at the time. */
  basis: string;
}

/** An element's first screen in plain DOM, until its view takes over. */
export interface Placeholder {
  element: Element;
  sheet: CSSStyleSheet;
  acts: Act[];
  /** Tells whether a finger or a key is still down. */
  lastEvent?: Event;
  render: (props: ElementProps) => void;
}

export type Paint = (props: ElementProps, ask: Ask) => Placeholder;

/** What an element keeps for as long as it exists, in the page or out of it. */
export interface ElementState {
  internals: ElementInternals;
  /** The server that the script came from, if it came from one. */
  home: string | undefined;
  value?: unknown;
  /** The first thing that is wrong with its value. */
  error?: string | undefined;
  /** What the page gave to `setCustomValidity`. */
  customError?: string;
  /** The control that the browser's message about an error points at. */
  findAnchor?: () => HTMLElement | undefined;
  /** A call of `focus()` that is yet to be answered, and what had the focus then. */
  focus?: { options: FocusOptions; from: Element | null } | undefined;
  onFocus?: () => void;
  /** Replies that were asked for before there was a client, by `earlyKey`. */
  early: Map<string, ReturnType<Ask>>;
  placeholder?: Placeholder | undefined;
  /** Gives up the room that was kept while it loaded, and with `isGone` its margins and its place too. */
  release: (isGone?: boolean) => void;
}

/** An element's attributes and properties, and what else its view needs. */
export interface ElementProps extends Record<string, unknown> {
  container: ShadowRoot;
  state: ElementState;
  apiBase?: string;
  isDisabled?: boolean;
  /** A new one each time that the page sets the value. */
  given?: object;
  /** How often it has been reset. */
  resets?: number;
}
