import type { ElementProps, Root } from '../link';
import { complain, languageAround, showValidity, tellOfNoOffer } from '../page';
import { askEarly } from './ask-early';
import type { ElementName } from './elements';
import { askFirst, paintEarly } from './paint-early';
import { loadView } from './views';

const GIVE_UP_MS = 120_000;
/** An offer is a guest in a checkout. If its code comes after all, it is shown then. */
const OFFER_GIVES_UP_MS = 10_000;

/** The view's code would take the line from the first price, but does not wait for one that is slow. */
const HEAD_START_MS = 1_000;

/** The elements whose code is here, and which need no placeholder. */
const loaded = new Set<ElementName>();

const WORDS = {
  'zh-cn': ['未能加载，请检查网络。', '重试'],
  'en-us': ['This did not load. Check the connection. ', 'Try again'],
};

function failureNote(host: Element, onRetry: () => void): HTMLElement {
  const [message = '', textContent] = WORDS[languageAround(host)];
  const note = document.createElement('p');
  note.setAttribute('role', 'alert');
  note.append(
    message,
    Object.assign(document.createElement('button'), { textContent, onclick: onRetry }),
  );
  note.style.font = '14px/3 system-ui';
  return note;
}

/** What the buyer did to it is kept, for a view that comes after all. */
function hidePlaceholder({ state }: ElementProps): void {
  if (!state.placeholder) return;
  state.placeholder.element.remove();
  state.error = '';
  showValidity(state);
}

/**
 * Fetches an element's view, and mounts it with the latest props. Until then the shadow root is the
 * loader's, so properties, forms and reserved room work from its first few kB.
 */
export function openView(name: ElementName, container: ShadowRoot): Root {
  let props: ElementProps | undefined;
  let root: Root | undefined;
  let hasFailed = false;
  /** What the loader has put in the shadow root. A placeholder is not among it, and so outlasts it. */
  let shown: Element[] = [];

  function show(...elements: Element[]) {
    for (const element of shown) element.remove();
    container.append(...(shown = elements));
  }
  // An order shows the page's own content, loaded or not.
  const slots = name === 'order' ? [document.createElement('slot')] : [];

  const isSale = name === 'checkout' || name === 'order';
  const waiting = () => (root || hasFailed ? undefined : props);

  function fail(reason: unknown) {
    if (root || !props) return;
    hasFailed = true;
    hidePlaceholder(props);
    if (name === 'offer') {
      props.state.release(true);
      tellOfNoOffer(container.host);
    } else show(failureNote(container.host, load), ...slots);
    complain(
      container.host,
      'load-failed',
      `${String(reason)}. Check the connection, and script-src in the CSP.`,
    );
  }

  function load() {
    const timer = setTimeout(fail, name === 'offer' ? OFFER_GIVES_UP_MS : GIVE_UP_MS, 'timed out');
    show(...slots);
    const language = languageAround(container.host);
    const asking =
      isSale &&
      import('./ask-ahead').then(({ askAhead }) => props && askAhead(props, askEarly, language));
    void Promise.all([loadView(name, language), asking])
      .then(([{ mount }]) => {
        loaded.add(name);
        if (root || !props) return;
        show();
        (root = mount(container, props.state)).render(props);
      }, fail)
      .finally(() => clearTimeout(timer));
  }

  async function open() {
    const language = languageAround(container.host);
    const painted =
      loaded.has(name) ||
      new Promise((resolve) => {
        setTimeout(resolve, HEAD_START_MS);
        paintEarly(name, language, waiting).then(resolve, resolve);
      });
    if (props && isSale) askFirst(props, language);
    await painted;
    load();
  }

  show(...slots);
  // Once the script that added the element has finished with its attributes.
  queueMicrotask(() => void open());
  return {
    render(next) {
      props = next;
      next.state.placeholder?.render(next);
      root?.render(next);
    },
    unmount() {
      if (props) {
        hidePlaceholder(props);
        props.state.placeholder = undefined;
      }
      props = undefined;
      root?.unmount();
      container.replaceChildren(...slots);
    },
  };
}
