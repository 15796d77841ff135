import { INTERFACE } from '@baodan/validators';
import type { ElementProps, Root } from '../link';
import { complain, languageAround } from '../page';
import { askEarly } from './ask-early';
import type { ElementName } from './elements';
import { loadView } from './views';

const WORDS = {
  'zh-cn': ['未能加载，请检查网络后重试。', '重试'],
  'en-us': ['This could not be loaded. Check your connection and try again. ', 'Try again'],
};

function failureNote(host: Element, onRetry: () => void): HTMLElement {
  const [message = '', textContent] = WORDS[languageAround(host)];
  const note = Object.assign(document.createElement('p'), { role: 'alert' });
  note.append(
    message,
    Object.assign(document.createElement('button'), { textContent, onclick: onRetry }),
  );
  note.style.font = '14px/3 system-ui';
  return note;
}

/** Stands in for React's root until the view has been fetched, and then hands over to it. */
export function deferredRoot(name: ElementName, container: ShadowRoot): Root {
  let props: ElementProps | undefined;
  let root: Root | undefined;
  // An order shows the page's own content, loaded or not.
  const show = (...nodes: Node[]) =>
    container.replaceChildren(
      ...nodes,
      ...(name === 'order' ? [document.createElement('slot')] : []),
    );

  function fail(reason: unknown) {
    if (root || !props) return;
    show(failureNote(container.host, load));
    complain(
      container.host,
      'load-failed',
      `Its code did not load (${String(reason)}). Check the network, and that the page's CSP allows scripts from ${new URL(import.meta.url).origin}.`,
    );
  }

  function load() {
    const timer = setTimeout(fail, INTERFACE.chunkTimeoutMs, 'timed out');
    show();
    void loadView(name)
      .then(({ mount }) => {
        if (root || !props) return;
        container.replaceChildren();
        (root = mount(container)).render(props);
      }, fail)
      .finally(() => clearTimeout(timer));
  }

  // Once the script that added the element has finished with its attributes.
  if (name === 'checkout' || name === 'order') queueMicrotask(() => props && askEarly(props));
  load();
  return {
    render(next) {
      props = next;
      root?.render(next);
    },
    unmount() {
      props = undefined;
      root?.unmount();
    },
  };
}
