import type { Environment } from 'downshift';
import { useMemo } from 'react';

/**
 * Seen from the window, a click inside a shadow root is a click on its host, which downshift takes
 * for "outside". Given any element inside, this has it listen on that element's root.
 */
export function useDownshiftEnvironment(node: Node | null): Environment | undefined {
  return useMemo(() => {
    const root = node?.getRootNode();
    if (!root || !(root instanceof ShadowRoot)) return undefined;
    return {
      addEventListener: root.addEventListener.bind(root),
      removeEventListener: root.removeEventListener.bind(root),
      document: {
        body: document.body,
        createElement: document.createElement.bind(document),
        getElementById: root.getElementById.bind(root),
        get activeElement() {
          return root.activeElement ?? document.body;
        },
      },
      Node,
    } as unknown as Environment;
  }, [node]);
}
