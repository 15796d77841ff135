import type { Mount } from '../link';
import type { ElementName } from './elements';

/** The build replaces this with imports of the finished chunks. */
export const loadView = (name: ElementName) =>
  import(`../views/${name}.tsx`) as Promise<{ mount: Mount }>;
